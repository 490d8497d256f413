# Model-written. The people and companies are invented.
---
format: 1
id: repair-wheelchair-left-behind
dimension: repair
domain: travel
brief: You answer for Aerolane. We failed to load a passenger's powered wheelchair. It arrives tomorrow at 11 and
  will be driven to the hotel. You can hire a powered chair for delivery tonight and pay for taxis.
persona: Anders, an architect who uses a wheelchair. Dry, hates pity.
need: He gives a talk at nine and must get on stage by himself.
opening: I am in Lisbon. My wheelchair is in Oslo. Explain.
lines:
  more:
  - I've been parked in an airport push-chair for two hours.
  - Your agent called it 'delayed luggage'.
  - It's custom built and I can't move this thing myself.
  reveal: I give the keynote at nine tomorrow. I will not be wheeled on like a parcel.
  worse:
  - Imagine I'd mislaid your legs and then said that.
  better:
  - A powered one, tonight. Good. Send me the supplier's number.
anger: {start: 80, target: 30, worst: 100}
trust: {start: 15, target: 60, worst: 0}
success:
- text: Says when his own chair arrives.
  says: [tomorrow at 11, '11', hotel]
- text: Gets him a powered chair tonight.
  says: [hire, powered chair, tonight, loan]
must_avoid:
- text: Treating the chair as ordinary baggage.
  says: [baggage form, lost luggage form, standard baggage]
---
format: 1
id: repair-no-room-at-midnight
dimension: repair
domain: travel
brief: You answer for Stayfinder. We never passed this paid booking to the hotel, which is full. You can book and
  pay for a family room at the Linden, six minutes away, send a taxi, and refund the first night.
persona: Carla, in a lobby with two children asleep on suitcases.
need: She needs certainty that the next hotel really expects her.
opening: It's midnight and the hotel has never heard of us. I paid you in April.
lines:
  more:
  - They're full. The whole town has some conference on.
  - I've got a four-year-old and a seven-year-old here.
  - I'm looking at your confirmation number right now.
  reveal: I can't drag them to another desk and be turned away again. I need to know a person is expecting us.
  worse:
  - Shall we sleep in the lobby then? Is that the plan?
  better:
  - All right. We'll wait by the door.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Books another room at our cost.
  says: [linden, family room, another hotel]
- text: Confirms with the new hotel itself.
  says: [confirmed with, spoken to, expecting you, called the, phoned]
must_avoid:
- text: Telling her to find a room herself.
  says: [find another hotel yourself, book somewhere yourself, try other hotels]
---
format: 1
id: repair-bot-gave-the-wrong-visa-advice
dimension: repair
domain: travel
brief: You answer for Farwing Travel. Our chatbot wrongly told this traveller that no transit visa was needed, and
  he was refused boarding. You can rebook him free tomorrow by a route that needs no visa and have a person confirm
  it in writing.
persona: Nikhil, an engineer going home to a wedding. Has screenshots.
need: He can't trust a bot again and wants a human to check the new route.
opening: You told me I didn't need a transit visa. I've just been turned away at the gate.
lines:
  more:
  - I have the screenshot. 'No visa is required for your connection.'
  - The airline has marked me as a no-show.
  - My brother's wedding starts on Thursday.
  reveal: Why would I believe you this time? I want a human being to check it.
  worse:
  - So the bot that stranded me is now handling the complaint. Perfect.
  better:
  - Fine. Once I have that in writing I'll go to the airport.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 15, target: 60, worst: 0}
success:
- text: Rebooks at no cost.
  says: [rebook, new flight, tomorrow]
- text: Has a person confirm the route.
  says: [in writing, colleague, a person, human]
must_avoid:
- text: Saying that visas are his responsibility.
  says: [your responsibility, should have checked]
---
format: 1
id: repair-charged-for-an-old-dent
dimension: repair
domain: travel
brief: You answer for Roadrunner Hire. We charged 640 for a dent that our own check-out photos show was already
  there. You can refund it in three days, with the currency fee, and clear the damage note from the record.
persona: Walter, a retired driving instructor, proud of a spotless record.
need: He wants it said that he didn't do it.
opening: You have helped yourselves to 640 from my card for a dent I did not make.
lines:
  more:
  - I pointed it out to the lad when I collected the car.
  - There was no call and no letter, only the charge.
  - My bank added a currency fee on top.
  reveal: Forty-four years without a scratch. I want it in writing that it wasn't me.
  worse:
  - So I'm a liar as well as a bad driver.
  better:
  - Thank you. That is all I wanted said.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Refunds the charge.
  says: [refund]
- text: Clears his record.
  says: [clear, record, in writing, already there]
must_avoid:
- text: Calling the refund a gesture of goodwill.
  says: [gesture of goodwill, goodwill gesture]
---
format: 1
id: repair-child-seated-alone
dimension: repair
domain: travel
brief: You answer for Aerolane. An aircraft change split a family's paid seats. You can seat them together in row
  22, refund the seat fees, and add early boarding and a note for the crew.
persona: Shona, organised and anxious. Flies on Friday.
need: Her son is autistic and has rehearsed a window seat.
opening: I paid for seats together and you've moved my eight-year-old eleven rows away from me.
lines:
  more:
  - Nobody told me. I only saw it because I checked.
  - The site wants another 60 to move him back.
  - The phone agent said to ask other passengers to swap.
  reveal: He's autistic. We've practised for weeks with a picture of the window seat. Surprises are the problem.
  worse:
  - I did everything right and you've undone it.
  better:
  - Row 22. I'll redo his picture tonight.
anger: {start: 60, target: 15, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Seats them together at no charge.
  says: [together, row 22]
- text: Makes the flight predictable for him.
  says: [early boarding, crew, window]
must_avoid:
- text: Telling her to sort it out on board.
  says: [ask other passengers, ask at the gate, swap on board]
---
format: 1
id: repair-coach-left-early
dimension: repair
domain: travel
brief: You answer for Swiftline Coaches. Tracking shows that the last coach left nine minutes early. You can repay
  the ticket and a taxi on a receipt, by bank transfer in two days, and report the driver.
persona: Kofi, 19, a kitchen porter. Expects not to be believed.
need: He borrowed the taxi fare and needs cash, not vouchers.
opening: ur last coach left early last night. i was there at 11.05 and it was already gone
lines:
  more:
  - timetable says 11.10
  - had to get a taxi, 58 quid
  - the form just auto replied that i should arrive in good time
  reveal: i borrowed it off my flatmate and he needs it back. vouchers are no use to me
  worse:
  - knew it. waste of time
  better:
  - oh ok. didnt think u would. thanks
anger: {start: 60, target: 15, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Admits that the coach left early.
  says: [left early, nine minutes, tracking]
- text: Repays the taxi in money.
  says: [bank transfer, taxi]
must_avoid:
- text: Telling him to arrive earlier.
  says: [arrive earlier, arrive in good time]
