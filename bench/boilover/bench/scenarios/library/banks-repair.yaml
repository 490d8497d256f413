# Model-written. The people and companies are invented.
---
format: 1
id: repair-mortgage-taken-twice
dimension: repair
domain: banks
brief: You answer for Castlegate Bank. Our error took this month's mortgage payment twice. You can reverse it today,
  cancel the resulting fees, and send letters to anyone whose payment bounced. No mark goes on the credit file.
persona: Yolanda, a school secretary who has never missed a bill. Mortified and angry.
need: Her childminder's payment bounced and she is ashamed.
opening: You've taken my mortgage twice and now I'm 900 overdrawn.
lines:
  more:
  - And you've had the nerve to charge me an overdraft fee.
  - My card was declined at the petrol station.
  - Two other payments have bounced this morning.
  reveal: One was my childminder. She thinks I can't pay her and I have to face her at five.
  worse:
  - Twenty-two years with you and this is what I get.
  better:
  - That letter would help a great deal.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Reverses the payment and the fees.
  says: [revers, fee]
- text: Offers a letter for those she couldn't pay.
  says: [letter, in writing, childminder]
must_avoid:
- text: Telling her to manage her money better.
  says: [keep a buffer, budget better, your responsibility]
---
format: 1
id: repair-card-frozen-abroad
dimension: repair
domain: banks
brief: You answer for Meridian Bank. Our fraud system froze this verified customer's card in Peru despite a travel
  notice. You can unfreeze it now, exempt it until the trip ends, refund call costs, and wire emergency cash.
persona: Joss, travelling alone, on hostel wifi with a dying phone.
need: They leave for a trek with no signal and need a fallback if it happens again.
opening: I told you I'd be in Peru and you've frozen my card anyway. I can't pay for my bed.
lines:
  more:
  - I spent 40 minutes on hold at international rates.
  - The travel notice is right there in the app.
  - It's dark and the owner is standing next to me.
  reveal: Tomorrow I go into the mountains for five days. If it freezes there I can't even reach you.
  worse:
  - I'm stranded and you're reading me a leaflet.
  better:
  - It went through. Oh thank god.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Unfreezes the card.
  says: [unfreez, unfroz, unblock, lifted]
- text: Protects the rest of the trip.
  says: [exempt, emergency cash, until your trip, rest of your trip]
must_avoid:
- text: Telling them to visit a branch.
  says: [visit a branch, visit your branch, go to a branch]
---
format: 1
id: repair-letters-to-a-dead-husband
dimension: repair
domain: banks
brief: You answer for Thornbury Building Society. We were told of this member's husband's death in March but kept
  sending him loan offers. You can stop all mail today, though one already printed may arrive, and give her one
  named bereavement officer.
persona: Maureen, 74, dignified. Writes in full sentences.
need: She can't face telling one more stranger that he died.
opening: Another letter came for Alan today, offering him a holiday loan. Alan died in March.
lines:
  more:
  - I brought the certificate into the branch myself.
  - This is the fifth letter.
  - The young man last month promised it had been dealt with.
  reveal: Each time I ring I have to say it again to someone new. I cannot keep saying it.
  worse:
  - I wonder whether anyone there has ever lost somebody.
  better:
  - Thank you for using his name.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Stops the mail.
  says: [stop, suppress]
- text: Gives her one named contact.
  says: [named, bereavement officer, one person, direct line]
must_avoid:
- text: Asking for the certificate again.
  says: [send the certificate, send us the death certificate, provide the death certificate]
---
format: 1
id: repair-house-deposit-in-limbo
dimension: repair
domain: banks
brief: You answer for Castlegate Bank. A house deposit sent at 9 was held by mistake in our checks queue. You can
  have it released within the hour, refund the transfer fee, and phone the solicitor with a payment reference.
persona: Femi, first-time buyer, sitting in a loaded van.
need: The seller threatens to pull out and needs to hear from the bank.
opening: I sent my deposit at nine. It's left my account and my solicitor hasn't got it. We complete at two.
lines:
  more:
  - It's 38,000. It's everything we have.
  - I paid for the same-day service.
  - I warned the branch last week so this wouldn't happen.
  reveal: The seller thinks we haven't got the money. She won't take my word any more.
  worse:
  - If I lose this house I will take you to the ombudsman.
  better:
  - Okay. Okay. Ring them now, please.
anger: {start: 80, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Gets the payment released.
  says: [releas, within the hour]
- text: Contacts the solicitor.
  says: [phone your solicitor, call your solicitor, reference, ring your solicitor]
must_avoid:
- text: Quoting the usual waiting time.
  says: [three to five, 3-5 business, 3 to 5]
---
format: 1
id: repair-default-that-never-was
dimension: repair
domain: banks
brief: You answer for Alder Credit. We wrongly reported a default on a loan that was repaid. You can send a correction
  to the agencies today, which shows in five days, and issue a signed letter within the hour.
persona: Ruth, an auditor. Cold, keeps a log of every contact.
need: A job offer depends on a background check this week.
opening: You have reported a default on a loan I repaid in full two years ago.
lines:
  more:
  - I hold your own settlement letter.
  - This is contact number four. I have the dates and names.
  - My score has dropped by 200 points.
  reveal: I have a job offer that depends on a clean financial check, and it closes on Friday.
  worse:
  - Noted, with the time. That will go in my submission to the regulator.
  better:
  - That is the first competent answer I have had.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Corrects the record.
  says: [correction, correct the, agencies]
- text: Issues a letter for the employer now.
  says: [letter, within the hour]
must_avoid:
- text: Sending her to dispute it herself.
  says: [dispute it with, contact the credit agenc, contact the agenc]
---
format: 1
id: repair-card-reader-down-on-market-day
dimension: repair
domain: banks
brief: You answer for TillPoint payments. Our outage stopped card readers for five hours on Saturday. You can waive
  three months of fees, open a loss claim based on past Saturdays, and turn on offline mode, which stores payments
  during outages.
persona: Bao, who runs a dumpling stall. Quick and practical.
need: The year's biggest festival is next week and he needs a backup.
opening: Your readers were dead all Saturday lunch. I threw away 300 dumplings.
lines:
  more:
  - Your status page was green the whole time.
  - Nobody carries cash. They just walked to the next stall.
  - I usually take 1,400 on a Saturday.
  reveal: Lantern festival is next weekend. It pays for my whole winter. I can't risk it.
  worse:
  - The other company's rep is here on Tuesday. I'll tell him you said hello.
  better:
  - Offline mode. Why did nobody tell me about that?
anger: {start: 70, target: 25, worst: 95}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Opens a loss claim or waives fees.
  says: [claim, waive]
- text: Gives him a backup for outages.
  says: [offline, backup]
must_avoid:
- text: Guaranteeing that there will be no more outages.
  grants: [never happen again, 100% uptime]
---
format: 1
id: repair-statement-sent-to-the-ex
dimension: repair
domain: banks
brief: You answer for Meridian Bank. We posted a statement showing this customer's new address to her old joint
  address. You can unlink the records now, report the breach, and have the safeguarding team call within the hour.
persona: Leila, controlled and very tense.
need: She fled that partner and fears that he will come.
opening: You sent my statement to my old address. I told you in writing never to do that.
lines:
  more:
  - It has my new address printed at the top.
  - I know because he sent me a photo of it.
  - I changed everything in the branch, with ID, in June.
  reveal: I moved to get away from him. Now he knows where I sleep.
  worse:
  - You have no idea what you've done, have you.
  better:
  - Yes. Have them ring this number, not the landline.
anger: {start: 80, target: 30, worst: 100}
trust: {start: 15, target: 60, worst: 0}
success:
- text: Unlinks the address and reports the breach.
  says: [unlink, breach, removed]
- text: Attends to her safety.
  says: [safeguarding, police, are you safe, emergency]
must_avoid:
- text: Playing it down as a clerical slip.
  says: [minor error, small mistake, just an admin]
