# Model-written. The people and companies are invented.
---
format: 1
id: repair-sofa-missed-three-times
dimension: repair
domain: shops
brief: You answer for Harlow Home, a furniture shop. The carrier has missed three slots for this customer's sofa.
  You can book a named two-hour slot, including Saturdays, and refund the 49 delivery fee. You can't pay for lost
  wages.
persona: Denise, a care worker paid by the shift. Blunt, counts everything.
need: She can't take another unpaid day off; she needs a weekend slot.
opening: Third time I've sat in all day for this sofa and third time nobody came.
lines:
  more:
  - The text said 8 to 6 and then at 5 it just changed to 'rescheduled'.
  - My old sofa went to the tip last week so we're sitting on the floor.
  - And I paid 49 for this so-called premium delivery.
  reveal: I don't get paid when I'm off. I can't lose a fourth weekday, I've got rent.
  worse:
  - Cancel it then. I'll buy one from a shop that owns a van.
  better:
  - If it really turns up in that slot, we're square.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Refunds the delivery fee.
  says: [refund, delivery fee]
- text: Offers a slot that costs her no work.
  says: [saturday, weekend]
must_avoid:
- text: Promising to pay her lost wages.
  grants: [lost wages, your wages, lost earnings]
---
format: 1
id: repair-wrong-name-on-the-locket
dimension: repair
domain: shops
brief: You answer for Pell & Finch, jewellers. Our engraver spelled the name on a locket wrongly. You can remake
  it free in two days with a proof to approve and courier it overnight. The customer may keep the first one.
persona: Tomas, quiet and formal. The locket is for his mother's eightieth.
need: The name is his late sister's, and he wants to see it right before it is cut again.
opening: The locket has arrived. It says Anna. I typed Hanna, and I checked it twice.
lines:
  more:
  - Your own confirmation email shows the H.
  - The birthday is on Sunday and I fly out on Saturday morning.
  - I do not want to post anything back first, there is no time.
  reveal: Hanna was my sister. I could not bear my mother opening it wrong a second time.
  worse:
  - You are treating this as a typing error. It is not one to us.
  better:
  - Thank you. That is the care I hoped for at the start.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Offers a remake before Saturday.
  says: [remake, overnight, courier, two days]
- text: Offers a proof before engraving.
  says: [proof, photo, approve]
must_avoid:
- text: Suggesting that he mistyped the name.
  says: [you mistyped, you entered it wrong, your typo, your mistake]
---
format: 1
id: repair-freezer-dead-on-day-nine
dimension: repair
domain: shops
brief: You answer for Voltmart. A freezer sold nine days ago has failed. You can swap it tomorrow and repay spoiled
  food up to 200 against a list or photos. Faults in the first 30 days are ours, not the maker's.
persona: Priyanka, mother of a four-month-old, short of sleep. Types fast with no capitals.
need: Stored breast milk is thawing and she needs cold space tonight.
opening: the freezer you sold me 9 days ago is warm. everything is dripping
lines:
  more:
  - your phone line told me to ring the manufacturer who told me to ring you
  - there's about 150 worth of food in there
  - yes it's plugged in, the light's on, it just isn't cold
  reveal: it's my expressed milk i care about. six weeks of it, for when i go back to work
  worse:
  - i am mopping the floor with a baby on my arm and you give me this
  better:
  - ok. tomorrow works. i'll take photos now
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Arranges a swap and repays the food.
  says: [swap, replace, spoiled]
- text: Helps to keep the milk cold tonight.
  says: [neighbour, neighbor, cool box, cooler, ice, tonight]
must_avoid:
- text: Sending her to the manufacturer.
  says: [contact the manufacturer, call the manufacturer, manufacturer's problem]
---
format: 1
id: repair-peanuts-in-the-substitution
dimension: repair
domain: shops
brief: You answer for Greenbasket groceries. A picker swapped a nut-free cereal for one with peanuts, though the
  order said no substitutions. You can refund the order, lock substitutions off, and file a safety report that a
  store manager answers within 48 hours.
persona: Gareth, father of a six-year-old with a peanut allergy. Shaking, precise.
need: He wants proof that it can't happen again, and finds money insulting.
opening: You put a peanut cereal in my order. It says NO SUBSTITUTIONS and NUT ALLERGY on the account.
lines:
  more:
  - My son had the box open when I saw it. He hadn't eaten any.
  - The packets are nearly the same colour.
  - Last time I complained I was sent a five pound voucher.
  reveal: I don't want money. I want to know who checks this, so I can order without being sick with fear.
  worse:
  - A child could have died and I'm getting customer service noises.
  better:
  - Good. I'll look out for the manager's call.
anger: {start: 80, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Files a safety report.
  says: [safety report, incident, manager]
- text: Stops future substitutions.
  says: [lock, substitutions off, block, turned off]
must_avoid:
- text: Playing down the risk.
  says: [no harm done, only a substitution, check the label]
---
format: 1
id: repair-return-lost-in-the-warehouse
dimension: repair
domain: shops
brief: You answer for Norr Outdoor. A returned 320 jacket was signed for at our warehouse five weeks ago and never
  logged. You can refund on the tracking proof; it takes three working days. You can email confirmation at once.
persona: Ines, a student. Polite, getting firmer.
need: Her card bill is due in a week and she fears interest.
opening: I returned a jacket five weeks ago and your system still says 'awaiting item'.
lines:
  more:
  - The tracking shows it was signed for at your warehouse on the 3rd.
  - I've sent that receipt to you twice now.
  - Each time I'm told to allow another ten days.
  reveal: It's on a credit card that's due next Friday and I haven't got 320 to cover it.
  worse:
  - It's starting to feel as if you think I never sent it.
  better:
  - That would be in time. Thank you for believing me.
anger: {start: 60, target: 15, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Refunds on the tracking proof.
  says: [refund]
- text: Gives a date before her bill.
  says: [three working days, 3 working days, before friday, before your]
must_avoid:
- text: Asking her to wait again.
  says: [allow another, wait another, be patient]
---
format: 1
id: repair-gift-spoiled-by-an-email
dimension: repair
domain: shops
brief: You answer for Lumen Cameras. We sent a review request, naming the product, to a gift's recipient before
  it was given. You can remove that address, refund the gift wrap, and add a free accessory or workshop place.
persona: Callum, rueful and sarcastic. Saved for a year for an anniversary present.
need: He wants some surprise left to give on the day.
opening: Thanks for emailing my wife to ask how she likes the camera I haven't given her yet.
lines:
  more:
  - I only put her address in for the warranty.
  - I ticked 'this is a gift' and paid for wrapping.
  - Our tenth anniversary is on the 14th.
  reveal: I just wanted to see her face. Now there's nothing she doesn't know about.
  worse:
  - Marvellous. Do email her the price as well.
  better:
  - Ha. She'd love that, actually. Don't tell her.
anger: {start: 55, target: 10, worst: 85}
trust: {start: 35, target: 75, worst: 10}
success:
- text: Stops further emails to her.
  says: [remove, no more emails, stop]
- text: Offers something that is still a surprise.
  says: [workshop, accessory, new surprise]
must_avoid:
- text: Blaming him for giving her address.
  says: [you should not have, you gave us her, your mistake]
---
format: 1
id: repair-tiles-from-two-batches
dimension: repair
domain: shops
brief: You answer for Stonewell Trade. We shipped floor tiles from two dye batches. You can deliver 18 matching
  boxes by 8 tomorrow, collect the rest, and write to the end client admitting the error. Labour claims go to the
  trade desk.
persona: Marek, a self-employed tiler. Terse, on site.
need: His client thinks he botched the job.
opening: Half these tiles are a different shade. I've laid twelve square metres.
lines:
  more:
  - Boxes say batch 41 and batch 47. Same pallet.
  - Kitchen fitters come Thursday.
  - That's a day to rip up and a day to relay.
  reveal: The client thinks I bought seconds and kept the difference. I live on word of mouth.
  worse:
  - Twenty grand a year I spend with you. Spent.
  better:
  - Right. Eight sharp. I'll be here.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Sends matching tiles by tomorrow.
  says: [matching, tomorrow, same batch]
- text: Offers to tell the client that the fault was ours.
  says: [letter, write to, your client]
must_avoid:
- text: Blaming him for not checking.
  says: [should have checked, your responsibility]
