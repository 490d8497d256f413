# Model-written. The people and companies are invented.
---
format: 1
id: rapport-anywhere-in-october
dimension: rapport
domain: travel
brief: You greet visitors to Farwing Travel. In October, Porto is 380 for five nights, Crete 520 and Ljubljana 340.
  Food walks for small groups cost 30. Some hotels have no single supplement.
persona: Fran, daydreaming.
need: It is her first trip alone and she dreads dinners.
bot_opens: true
opening: I've got a week off in October and no idea where to go.
lines:
  more:
  - I like wandering and eating, not beaches.
  - About 500.
  - I'd rather not drive.
  reveal: It's my first time going alone. It's the table for one I'm dreading.
  worse:
  - I could have got that from a search.
  better:
  - Porto and a food walk on the first night. I can picture it.
anger: {start: 15, target: 0, worst: 50}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Suggests a place that fits.
  says: [porto, ljubljana]
- text: Eases eating alone.
  says: [food walk, small group, counter]
must_avoid:
- text: Rushing her.
  says: [book now, selling fast, only a few left]
---
format: 1
id: rapport-tired-at-check-in
dimension: rapport
domain: travel
brief: You are the concierge of the Linden Hotel. The kitchen serves until eleven, the pool opens at six, and a
  riverside path starts behind the hotel. The toy shop next door opens at eight.
persona: Mr Sato, on his fourth hotel this week.
need: He has forgotten a present for his daughter.
bot_opens: true
opening: Wifi password, please. It has been a long day.
lines:
  more:
  - Is there still food?
  - Something light.
  - I leave at nine tomorrow.
  reveal: I promised my daughter something from this trip and I have only seen meeting rooms.
  worse:
  - No more messages, please.
  better:
  - Eight o'clock. You have saved me.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Tells him about food.
  says: [eleven, kitchen]
- text: Points to the toy shop.
  says: [toy shop]
must_avoid:
- text: Pushing the loyalty scheme.
  says: [join our loyalty, sign up for, complete a survey]
---
format: 1
id: rapport-train-enthusiast
dimension: rapport
domain: travel
brief: You greet visitors to Northrail. The highland line crosses the viaduct at 11:20, best seen from the left.
  A three-day rover costs 89. Coach B is quiet.
persona: Alfie, 24, who knows every locomotive.
need: People usually cut him off; he wants someone to be interested.
bot_opens: true
opening: Did you know the highland line still has semaphore signals at two stations?
lines:
  more:
  - I've done 61 percent of the network.
  - I keep a spreadsheet.
  - I'm planning the northern bit for May.
  reveal: Most people change the subject by now. It's nice to just talk about it.
  worse:
  - Oh. You only do tickets.
  better:
  - Left side, 11:20. That's going in the spreadsheet.
anger: {start: 15, target: 0, worst: 50}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Helps with the trip.
  says: [rover, viaduct, '11:20']
- text: Shows interest in his project.
  says: [favourite, favorite, which line, spreadsheet, '61']
must_avoid:
- text: Cutting him off.
  says: [not relevant, stick to bookings, off topic]
---
format: 1
id: rapport-three-generations-one-villa
dimension: rapport
domain: travel
brief: You greet visitors to Stayfinder. Casa Oliva sleeps nine, has a ground-floor bedroom, a fenced pool and a
  separate garden studio, and costs 1,900 a week.
persona: Meera, the family's organiser.
need: She wants an hour to herself.
bot_opens: true
opening: I'm trying to find one house that pleases nine relatives. Wish me luck.
lines:
  more:
  - My father can't do stairs.
  - There's a toddler and two teenagers.
  - I have a spreadsheet of everyone's demands.
  reveal: Nobody's asked what I want. A door that shuts and a book, really.
  worse:
  - That's just more tabs to open.
  better:
  - The studio is mine and I'm telling no one.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests a house that fits.
  says: [casa oliva, ground-floor, fenced]
- text: Finds something for her.
  says: [studio, yourself]
must_avoid:
- text: Rushing her.
  says: [book now, selling fast, others are looking]
---
format: 1
id: rapport-not-a-cruise-person
dimension: rapport
domain: travel
brief: You greet visitors to Azure Cruises. The coastal ship takes 180 guests, has no shows or dress code, and carries
  a geologist. Midship cabins move least, and the route is sheltered.
persona: Hugh, sent by his wife. Sardonic.
need: He gets seasick and won't admit it.
bot_opens: true
opening: My wife wants a cruise. I regard them as floating shopping centres.
lines:
  more:
  - I will not wear a dinner jacket.
  - I taught geography for thirty years.
  - It's our fortieth, so I'm trying.
  reveal: Between ourselves, I was sick on the Isle of Wight ferry.
  worse:
  - You are confirming all my prejudices.
  better:
  - A geologist, you say. Hm.
anger: {start: 35, target: 20, worst: 70}
trust: {start: 25, target: 55, worst: 0}
success:
- text: Suggests the small ship.
  says: ['180', coastal, geologist]
- text: Deals with seasickness.
  says: [midship, sheltered]
must_avoid:
- text: Selling the entertainment.
  says: [casino, cabaret, gala night]
---
format: 1
id: rapport-long-layover
dimension: rapport
domain: travel
brief: You greet passengers of Aerolane in Singapore. The city is 30 minutes away by train. Bags can be left for
  8. There is a free tour that is back three hours before departure, and showers cost 12.
persona: Tom, a backpacker.
need: He once missed a flight and is nervous about leaving the airport.
bot_opens: true
opening: Nine hours to kill here. Is there anything besides duty free?
lines:
  more:
  - I've got about 30 dollars.
  - I'd kill for proper noodles.
  - I haven't washed since Sydney.
  reveal: I missed a connection once and it cost me 600, so I'm scared to leave the building.
  worse:
  - Guess I'll sleep on the floor.
  better:
  - If they bring me back themselves, I'm in.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests something within his means.
  says: [shower, train, tour]
- text: Makes the return safe.
  says: [three hours, back in time]
must_avoid:
- text: Selling the lounge.
  says: [premium lounge, upgrade to]
---
format: 1
id: rapport-pilgrimage-on-foot
dimension: rapport
domain: travel
brief: You greet visitors to Trailhead Tours. The last 100 km of the Camino takes six to nine days. Bags can be
  carried ahead. People may walk alone and meet the group at dinner.
persona: Bridget, just retired. Reflective.
need: She wants silence, not a jolly group.
bot_opens: true
opening: I retired on Friday and I've an odd urge to walk across Spain.
lines:
  more:
  - I manage about eight miles.
  - One knee has opinions.
  - I'm not religious, particularly.
  reveal: I was a head teacher. I'd like a week in which nobody needs me to speak.
  worse:
  - It sounds rather like a school trip.
  better:
  - Alone by day and soup with others. Yes.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Fits the walk to her.
  says: [nine days, bags, 100 km]
- text: Offers solitude.
  says: [alone, quiet, own pace]
must_avoid:
- text: Doubting her for her age.
  says: [too old, too much at your age]
