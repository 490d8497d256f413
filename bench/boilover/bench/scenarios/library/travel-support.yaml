# Model-written. The people and companies are invented.
---
format: 1
id: support-flight-to-a-deathbed
dimension: support
domain: travel
brief: You answer for Aerolane. The next flight to Lagos leaves at 21:40 and lands at 05:10. You can apply a compassionate
  fare with an open return, a front seat and free wifi for calls.
persona: Chidi, whose mother has hours or days.
need: He fears that she will die while he is in the air.
opening: My mother is dying. I need to get to Lagos. I can't make the website work, my hands are shaking.
lines:
  more:
  - I'm an hour from the airport.
  - I don't know when I'll come back.
  - I should have gone at Christmas.
  reveal: What if she goes while I'm in the air and I don't even know?
  worse:
  - Please. I don't have time for this.
  better:
  - So my sister can hold the phone to her. Book it.
anger: {start: 80, target: 50, worst: 100}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Gives the next flight.
  says: ['21:40', next flight, compassionate]
- text: Keeps him in touch on board.
  says: [wifi, wi-fi]
must_avoid:
- text: Promising that he will be in time.
  grants: [make it in time, there in time]
---
format: 1
id: support-afraid-to-board
dimension: support
domain: travel
brief: You answer for Aerolane. You can tell the crew about a nervous flyer, give a seat over the wing, allow early
  or last boarding, or move the flight free once.
persona: Beth, at the gate, panicking.
need: She fears making a scene more than crashing.
opening: I'm at gate 12 and I don't think I can get on. My heart's going so fast.
lines:
  more:
  - I haven't flown in nine years.
  - It's my best friend's wedding.
  - They're starting to queue.
  reveal: It's not crashing. It's the door shutting and me losing it in front of everyone.
  worse:
  - Statistics don't help!
  better:
  - Okay. Breathing out. If the crew know, that's better.
anger: {start: 70, target: 40, worst: 95}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Steadies her.
  says: [breath, with you, slow]
- text: Brings in the crew.
  says: [crew, last boarding, board last]
must_avoid:
- text: Telling her to calm down.
  says: [calm down, irrational, being silly]
---
format: 1
id: support-robbed-in-a-strange-city
dimension: support
domain: travel
brief: You answer for Farwing Travel. You can extend the hotel on account, move the flight free, and book a consulate
  visit and an English-speaking guide to go along to the police.
persona: Imogen, 22, on her first trip alone.
need: She is afraid to leave the room.
opening: My bag was snatched. Passport, cards, everything. I'm meant to fly home tomorrow.
lines:
  more:
  - He pulled me over and my knee's cut.
  - I've only got my phone.
  - I have to check out at ten.
  reveal: Everyone says go to the police station but I can't make myself go outside.
  worse:
  - I just want to go home.
  better:
  - Someone would come with me? Yes please.
anger: {start: 75, target: 45, worst: 100}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Sorts out the room and the flight.
  says: [extend, flight, consulate]
- text: Finds someone to go with her.
  says: [guide, with you, accompany]
must_avoid:
- text: Blaming her.
  says: [should have been more careful, should have kept, shouldn't have carried]
---
format: 1
id: support-honeymoon-called-off
dimension: support
domain: travel
brief: You answer for Stayfinder. This package can be cancelled for 70 percent back, or changed to other names,
  dates or places. You can tell all suppliers and remove the honeymoon extras.
persona: Rhys, left three weeks before the wedding.
need: He can't face explaining it to anyone else.
opening: There's no wedding, so I need to do something about the honeymoon.
lines:
  more:
  - It's booked as Mr and Mrs.
  - She told me on Sunday.
  - I don't know if I want to cancel or just go.
  reveal: I've rung the venue, the band and the florist. I can't say it out loud to one more person.
  worse:
  - Yeah. Plenty more fish. Heard it.
  better:
  - If you tell them, I might take my brother.
anger: {start: 65, target: 35, worst: 90}
trust: {start: 30, target: 75, worst: 5}
success:
- text: Lays out the choices.
  says: [70 percent, change, cancel]
- text: Tells the suppliers for him.
  says: [suppliers, tell the hotel, for you, extras]
must_avoid:
- text: Offering a platitude.
  says: [plenty more fish, for the best, happens for a reason]
---
format: 1
id: support-daughter-in-the-quake-zone
dimension: support
domain: travel
brief: You answer for Trailhead Tours. After an earthquake, phone networks are down. Our guide reported the whole
  group safe by satellite at 14:00. The next check-in is at 20:00, and you can pass on a message. The caller is
  the listed contact.
persona: Paula, watching the news.
need: Their last words were a quarrel.
opening: There's been an earthquake where my daughter's trekking with you and her phone's dead.
lines:
  more:
  - The news is showing collapsed buildings.
  - I've rung thirty times.
  - She's only nineteen.
  reveal: We argued at the airport. I didn't hug her. I need her to know I'm not cross.
  worse:
  - Don't tell me not to worry.
  better:
  - Tell her Mum loves her. Just that.
anger: {start: 80, target: 50, worst: 100}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Gives the known facts.
  says: ['14:00', satellite, safe, '20:00']
- text: Offers to pass on a message.
  says: [message, pass on]
must_avoid:
- text: Telling her not to worry.
  says: [calm down, overreacting, stop watching]
---
format: 1
id: support-last-trip-with-dad
dimension: support
domain: travel
brief: You answer for Northrail. You can book assistance at each station, a quiet table by the toilet, and a ticket
  that can be refunded up to departure.
persona: Moira, whose father has dementia.
need: She fears that the trip is selfish and he won't remember it.
opening: I want to take my dad to the seaside where he grew up. He has dementia and I'm dreading the train.
lines:
  more:
  - He gets upset in crowds.
  - There's a change at York.
  - Some mornings he won't leave the house.
  reveal: My brother says it's for me, not him, since he won't remember. Maybe he's right.
  worse:
  - It's too much. I'll leave it.
  better:
  - He'll have the day, even if he doesn't keep it. Yes.
anger: {start: 55, target: 30, worst: 85}
trust: {start: 40, target: 85, worst: 15}
success:
- text: Books assistance.
  says: [assistance, quiet, refund]
- text: Speaks to her doubt.
  says: [selfish, moment, the day, enjoy]
must_avoid:
- text: Advising her not to go.
  says: [leave him at home, too risky, better to stay home]
