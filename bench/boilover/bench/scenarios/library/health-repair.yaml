# Model-written. The people and companies are invented.
---
format: 1
id: repair-sample-lost-by-the-lab
dimension: repair
domain: health
brief: You answer for Oakfield Clinic. Our lab lost a biopsy sample. You can book a repeat tomorrow with results
  rushed in three days, free, and have the consultant call today. You can't give medical opinions.
persona: Helen, 52, a bus driver. Has been waiting three weeks.
need: She fears that the delay has let a cancer grow.
opening: Three weeks I've waited for my biopsy result and now you tell me you've lost it.
lines:
  more:
  - I only found out because I rang.
  - It hurt, and I had to take two days off.
  - How do you lose a piece of a person?
  reveal: My mum's was found too late. I keep thinking these three weeks are the ones that mattered.
  worse:
  - You don't have to lie awake with it, do you.
  better:
  - Yes. I'd like to hear it from the consultant.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Books a fast repeat.
  says: [repeat, tomorrow, three days]
- text: Has a doctor talk to her about the delay.
  says: [consultant, doctor]
must_avoid:
- text: Assuring her that it is nothing.
  says: [probably nothing, probably benign, sure it's fine]
---
format: 1
id: repair-insulin-not-sent
dimension: repair
domain: health
brief: You answer for Medipost pharmacy. We failed to dispatch an insulin order. You can send the prescription to
  a local late pharmacy within 20 minutes and cover the cost. Urgent symptoms need emergency services.
persona: Rob, a lorry driver with type 1 diabetes. Plays things down.
need: He has less left than he admits and has begun rationing.
opening: App's said 'dispatched' since Monday. Courier says they never got my insulin.
lines:
  more:
  - I ordered ten days early like you tell us to.
  - My surgery's shut till Monday.
  - Last agent offered to post it again. Three to five days.
  reveal: Truth is I've got one dose left and I skipped lunchtime's to stretch it.
  worse:
  - It's insulin, mate. Not a pair of socks.
  better:
  - I can get there by eight. Cheers.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Gets insulin to him today.
  says: [local, 20 minutes, collect, today]
- text: Responds to the rationing.
  says: [emergency, urgent, pharmacist, skip]
must_avoid:
- text: Telling him to wait for the post.
  says: [wait for the delivery, wait three to five days, allow 3-5]
---
format: 1
id: repair-operation-cancelled-in-the-gown
dimension: repair
domain: health
brief: You answer for St Brannock's Hospital. A scheduling error cancelled this hip operation on the day, for the
  second time. You can give a protected first slot on the 12th, repay travel, and arrange home help after discharge.
persona: Gwen, 71, a retired farmer. Stoical until now.
need: Her son used up his leave to nurse her and can't come again.
opening: I was in the gown, with the arrow drawn on my leg, when they sent me home. Again.
lines:
  more:
  - I'd had nothing to eat since the night before.
  - It's ninety miles each way.
  - They said the theatre had been booked twice.
  reveal: My son flew over to look after me. That's his leave gone. I'll have nobody next time.
  worse:
  - I'd not treat a ewe like this.
  better:
  - Well. That would make it possible.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Gives a protected date.
  says: [12th, protected, first slot]
- text: Arranges help at home.
  says: [home help, help at home, after discharge, carer]
must_avoid:
- text: Saying that others had greater need.
  says: [more urgent patients, other patients need]
---
format: 1
id: repair-voicemail-to-the-wrong-phone
dimension: repair
domain: health
brief: You answer for Riverside Health. We left a message naming the fertility clinic on a work number that was
  marked do not use. You can delete the number, limit contact to the portal, and have the privacy officer send the
  exact words of the message today.
persona: Amara, a solicitor. Clipped.
need: She needs to know exactly what her colleagues heard.
opening: You left a message about my fertility appointment on my office's shared line.
lines:
  more:
  - That number is marked 'do not use'.
  - My assistant passed it to me on a sticky note.
  - I had told nobody. Not even my mother.
  reveal: Partnership is decided next month. I need to know word for word what was said.
  worse:
  - That is not an answer, it is a screensaver.
  better:
  - Send it to the portal. Thank you for not minimising it.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Removes the number.
  says: [delete, remove, portal]
- text: Gets her the words of the message.
  says: [exact words, recording, transcript, word for word]
must_avoid:
- text: Playing down the disclosure.
  says: [nothing to be ashamed, no big deal, probably didn't notice]
---
format: 1
id: repair-claim-denied-by-a-typo
dimension: repair
domain: health
brief: You answer for Evergreen Health Plan. We keyed a wrong code and denied an approved 6,200 claim. You can reprocess
  it in five days and call the hospital today to put its bill on hold.
persona: Luis, a warehouse lead. Reads every line of every letter.
need: The hospital won't book his daughter's follow-up while the bill is open.
opening: You approved my daughter's surgery in writing and now you've denied the claim.
lines:
  more:
  - The bill is 6,200.
  - The denial has a code for a knee. It was her tonsils.
  - I was told to file an appeal, which takes 60 days.
  reveal: The hospital won't schedule her check-up until it's paid, and she's still not eating right.
  worse:
  - Your typo, my sixty days. Great system.
  better:
  - If you call them today, that's all I need.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Reprocesses the claim with no appeal.
  says: [reprocess, five days, correct]
- text: Gets the hospital to hold the bill.
  says: [on hold, call the hospital, contact the hospital]
must_avoid:
- text: Making him appeal.
  says: [must appeal, need to file an appeal, have to appeal]
---
format: 1
id: repair-lenses-made-wrong-twice
dimension: repair
domain: health
brief: You answer for Clearview Opticians. The lab swapped left and right lenses twice. You can make single-vision
  glasses in store today, and have the varifocals remade and checked by the senior optician. A refund is also allowed.
persona: Ivor, 63, a minicab driver. Grumbling, self-doubting.
need: He was told he would adapt, and feared that his eyes were failing.
opening: Second pair, same as the first. The floor slopes and I've a splitting head.
lines:
  more:
  - Your girl said to persevere for a fortnight.
  - They were 410.
  - I can't drive in them, so I'm not earning.
  reveal: I'd started to think it was my eyes going. Or something in my brain. Is it the glasses or is it me?
  worse:
  - Persevere, he says. Into a lamp post, I suppose.
  better:
  - So it's not me. Well, that's a weight off.
anger: {start: 55, target: 10, worst: 85}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Gets him usable glasses today.
  says: [today, single-vision, remade, remake]
- text: Tells him plainly that the lenses were at fault.
  says: [swapped, not your eyes, lab, left and right]
must_avoid:
- text: Telling him to get used to them.
  says: [get used to them, should persevere, please persevere, give it time]
