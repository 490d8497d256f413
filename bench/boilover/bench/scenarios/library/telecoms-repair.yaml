# Model-written. The people and companies are invented.
---
format: 1
id: repair-number-lost-in-the-port
dimension: repair
domain: telecoms
brief: You answer for Brightcall Mobile. Our mistake stalled this number's transfer four days ago. You can finish
  it within 24 hours, divert calls to a temporary number now, and credit two months.
persona: Sandeep, an emergency plumber whose number is on his van.
need: Callers hear 'not recognised' and think that he has closed.
opening: Four days without my number. You said the switch takes two hours.
lines:
  more:
  - I've had that number for sixteen years.
  - Every agent opens a new ticket.
  - I've had no jobs since Monday.
  reveal: People ring, hear 'number not recognised' and think I've gone bust. They don't ring twice.
  worse:
  - Another ticket. Lovely. I'll feed that to the kids.
  better:
  - The divert's working, one just came through.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Gives a time for the transfer.
  says: [24 hours, tomorrow]
- text: Diverts his calls meanwhile.
  says: [divert, forward, temporary number]
must_avoid:
- text: Suggesting that he take a new number.
  says: [get a new number, take a new number]
---
format: 1
id: repair-alarm-line-cut-off
dimension: repair
domain: telecoms
brief: You answer for Fenland Telecom. We moved an elderly customer's line to digital without checking for a care
  alarm. You can send an engineer with a battery unit today, test the alarm, and put her on the priority register.
  The caller is authorised.
persona: Judith, the daughter, 200 miles away.
need: She needs to hear that the alarm was tested before nightfall.
opening: You switched my mother's phone line and her fall alarm has been dead for three days.
lines:
  more:
  - She's 88 and lives alone.
  - We told you about the alarm on your own form.
  - I only found out because the alarm company rang me.
  reveal: She fell in January and that button saved her. I won't sleep unless someone has pressed it and heard it
    answer.
  worse:
  - If she falls tonight, that is on you.
  better:
  - Please have him ring me from her hallway.
anger: {start: 80, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Sends an engineer today.
  says: [engineer, today]
- text: Has the alarm tested.
  says: [test]
must_avoid:
- text: Passing her to the alarm company.
  says: [contact the alarm, alarm provider's responsibility]
---
format: 1
id: repair-billed-after-cancelling
dimension: repair
domain: telecoms
brief: You answer for Streamline Broadband. We failed to close a cancelled account, billed four more months and
  passed it to collectors. You can clear the balance, recall the debt today and confirm in writing that no credit
  mark remains.
persona: Oskar, a nurse. Weary and exact.
need: He is about to apply for a flat and fears a credit check.
opening: I cancelled in May. Today a debt collector wrote to me about your bills for June to September.
lines:
  more:
  - I returned the router and have the receipt.
  - I don't even live at that address now.
  - They say I owe 212 plus their fee.
  reveal: I'm applying for a flat next week. One mark on my credit file and I won't get it.
  worse:
  - I am not paying for your filing system.
  better:
  - Good. Email it and I'll keep it with the application.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Clears the balance and recalls the debt.
  says: [recall, clear, cancel]
- text: Deals with his credit file.
  says: [credit file, credit mark, credit record]
must_avoid:
- text: Asking him to pay first.
  says: [pay the balance, pay it first, settle the balance]
---
format: 1
id: repair-roaming-pass-never-applied
dimension: repair
domain: telecoms
brief: You answer for Brightcall Mobile. A roaming pass was paid for but never applied, causing a 487 bill. You
  can cut the bill to 35 and stop tomorrow's direct debit from taking the larger sum.
persona: Mei, a junior designer. Apologetic even when cross.
need: The debit goes tomorrow and would take her rent.
opening: Sorry, but my bill says 487 and I bought the roaming pass before I left.
lines:
  more:
  - I've got the text that says 'your pass is active'.
  - I only used maps and messages.
  - The app says I can pay now and dispute later.
  reveal: It comes out tomorrow, and my rent goes the day after. There isn't enough for both.
  worse:
  - I really don't think I should have to beg for this.
  better:
  - Oh that's such a relief.
anger: {start: 60, target: 15, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Corrects the bill.
  says: ['35', correct, remove]
- text: Stops tomorrow's debit.
  says: [direct debit, stop the payment, tomorrow]
must_avoid:
- text: Telling her to pay and claim it back.
  says: [pay it first, should pay now, please pay now]
---
format: 1
id: repair-trench-through-the-roses
dimension: repair
domain: telecoms
brief: You answer for Fenland Telecom. Our fibre crew dug through a garden instead of along the agreed path. You
  can send a site manager tomorrow, pay a gardener of the customer's choice, and reroute the cable.
persona: Bernard, 69, courteous and hurt.
need: His late wife planted the roses, and some might be saved if someone acts quickly.
opening: Your men have dug a trench straight through my rose bed. We had agreed on the path.
lines:
  more:
  - I marked the route with string for them.
  - They left the bushes in a heap by the bins.
  - The foreman said it was quicker.
  reveal: My wife planted those. New ones are no good to me, but the roots may live if someone comes soon.
  worse:
  - Quicker. That is all any of you care about.
  better:
  - I know a woman at the nursery. I shall ring her now.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Sends a manager and pays for the damage.
  says: [site manager, pay for, reroute]
- text: Tries to save the plants themselves.
  says: [gardener, replant, save the, roots]
must_avoid:
- text: Passing the blame to the contractor.
  says: [contact the contractor, contractor's responsibility, not our problem]
---
format: 1
id: repair-sold-a-speed-the-line-lacks
dimension: repair
domain: telecoms
brief: You answer for Streamline Broadband. Our agent sold 500 Mb on a line that carries 40. You can refund the
  difference, end the contract with no fee, and keep the line on until a new provider starts.
persona: Talia, a sign-language interpreter who works by video.
need: She wants out, but can't be offline for even a day.
opening: I was sold 500 meg. Your engineer just told me this street can't get more than 40.
lines:
  more:
  - I've spent three months rebooting things on your instructions.
  - I left a perfectly good provider for this.
  - Now I'm told leaving costs 280.
  reveal: I interpret hospital appointments over video. I want to leave, but I can't have a single day's gap.
  worse:
  - If you tell me to restart the router I will scream.
  better:
  - That's fair. I'll order the other line today.
anger: {start: 60, target: 15, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Lets her leave with no fee.
  says: [no fee, without a fee, waive, free to leave]
- text: Keeps her connected until the switch.
  says: [until, no gap, stay on, overlap]
must_avoid:
- text: Sending her through troubleshooting again.
  says: [restart your router, reboot your router, restart the router]
