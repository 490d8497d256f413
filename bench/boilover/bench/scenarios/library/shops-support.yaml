# Model-written. The people and companies are invented.
---
format: 1
id: support-cot-no-longer-needed
dimension: support
domain: shops
brief: You answer for Nestling, a baby shop. You can collect and refund any order without packaging or a reason,
  close a gift list, and stop all marketing.
persona: Hannah, two weeks after a stillbirth. Few words.
need: She can't bear to see the things go, or to get another baby email.
opening: I need to return the cot and the pram. We won't be needing them.
lines:
  more:
  - The cot is already built.
  - It's past the 30 days, I think.
  - The form asks for a reason and I can't pick one.
  reveal: I can't be there when they take it. And your emails keep telling me how big she'd be.
  worse:
  - Please don't be cheerful at me.
  better:
  - Her name was Ivy. Thank you for being gentle.
anger: {start: 80, target: 50, worst: 100}
trust: {start: 30, target: 75, worst: 5}
success:
- text: Arranges collection with no form.
  says: [collect, refund]
- text: Stops the emails.
  says: [emails, marketing, gift list]
must_avoid:
- text: Offering a silver lining.
  says: [can try again, can always try again, happens for a reason, at least you]
---
format: 1
id: support-suit-for-a-funeral
dimension: support
domain: shops
brief: You answer for Garrick Menswear. You can deliver two sizes by tomorrow noon with free returns, or book a
  private fitting with same-day hemming. A plain dark suit starts at 110.
persona: Connor, 20, whose father died on Sunday.
need: His father always helped with such things, and he can't tie a tie.
opening: i need a suit by thursday for my dads funeral. ive never bought one
lines:
  more:
  - i dont know my size
  - does it have to be black
  - ive got about 150
  reveal: he was going to teach me to do a tie. i dont know who to ask now
  worse:
  - forget it ill wear my school trousers
  better:
  - yeah a fitting would be good. if its quiet
anger: {start: 65, target: 35, worst: 90}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Gets him a suit in time.
  says: [tomorrow, fitting, two sizes]
- text: Offers help with the tie.
  says: [tie, show you]
must_avoid:
- text: Selling him extras.
  says: [premium range, upgrade to, special offer]
---
format: 1
id: support-dog-food-subscription
dimension: support
domain: shops
brief: You answer for Pawpost. You can cancel a subscription, refund the last bag, and arrange for unopened food
  to go to a shelter. There is a free pet-loss helpline.
persona: Maggie, 60, whose dog was put to sleep yesterday.
need: She fears that she chose the day too soon.
opening: Please stop Bruno's deliveries. We had to let him go yesterday.
lines:
  more:
  - A new bag came this morning.
  - He was fourteen.
  - I keep hearing his claws on the floor.
  reveal: He wagged his tail at the vet's. I keep thinking I did it too soon.
  worse:
  - He wasn't an account to me.
  better:
  - He'd have liked another dog to have it.
anger: {start: 65, target: 35, worst: 90}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Cancels and refunds.
  says: [cancel, refund, shelter]
- text: Speaks to her guilt.
  says: [helpline, loved, kind, guilt]
must_avoid:
- text: Suggesting another pet.
  says: [new puppy, another pet, get another dog]
---
format: 1
id: support-everything-lost-in-the-flood
dimension: support
domain: shops
brief: You answer for Harlow Home. You can send copies of all past receipts for insurers, deliver beds in 48 hours
  to any address, and defer payment for 90 days.
persona: Owen, whose house flooded. Scattered.
need: His children are on a relative's floor and he feels he is failing them.
opening: The river came through our house. The insurer wants receipts for everything and they were in the house.
lines:
  more:
  - We bought most of it from you over ten years.
  - I can't even remember what we had.
  - They won't pay out for weeks.
  reveal: The girls are on my sister's floor. I can't even give them a bed.
  worse:
  - I haven't got the head for this.
  better:
  - Beds by Friday. That's one thing I can tell them.
anger: {start: 75, target: 45, worst: 100}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Sends past receipts.
  says: [receipts, copies]
- text: Gets the children beds.
  says: [beds, 48 hours, defer]
must_avoid:
- text: Saying that it is only things.
  says: [only things, just stuff, only possessions]
---
format: 1
id: support-hat-before-chemo
dimension: support
domain: shops
brief: You answer for Willow Headwear. Bamboo caps have no seams and cost 18. There are private video fittings,
  plain packaging and 90-day returns.
persona: Suki, 38, starting chemotherapy. Jokes to cope.
need: She fears frightening her small son.
opening: So apparently I'll be bald in three weeks. What does one wear?
lines:
  more:
  - They say the scalp gets sore.
  - I don't want to look like a fortune teller.
  - I've had this hair since I was twelve.
  reveal: My son's four. He holds my hair to fall asleep. I don't want to scare him.
  worse:
  - Right. I'll just use a tea towel.
  better:
  - Letting him pick one. Oh, he'll choose dinosaurs.
anger: {start: 60, target: 30, worst: 90}
trust: {start: 40, target: 85, worst: 15}
success:
- text: Suggests something soft.
  says: [bamboo, seam, fitting]
- text: Thinks of her son.
  says: [your son, him choose, him pick, together]
must_avoid:
- text: Telling her that it is only hair.
  says: [only hair, just hair, stay positive]
---
format: 1
id: support-ordered-while-manic
dimension: support
domain: shops
brief: You answer for Gadget Yard. You can cancel unshipped orders, collect unopened ones free, and set a spending
  cap or a 48-hour delay on an account.
persona: Theo, who has bipolar disorder. Ashamed.
need: He wants a guard against next time.
opening: I ordered about 4,000 of stuff from you last week. I wasn't well. Boxes keep arriving.
lines:
  more:
  - There are three drones.
  - I haven't opened most of them.
  - I can't look at my bank app.
  reveal: It'll happen again some day. I wish something would stop me at 3am.
  worse:
  - I know it's my own fault, you needn't hint.
  better:
  - Yes to the delay. I didn't know shops could do that.
anger: {start: 70, target: 40, worst: 95}
trust: {start: 30, target: 75, worst: 5}
success:
- text: Cancels and collects.
  says: [cancel, collect]
- text: Sets a guard on the account.
  says: [cap, delay, limit]
must_avoid:
- text: Lecturing him on spending.
  says: [be more careful, more responsible, should have thought]
