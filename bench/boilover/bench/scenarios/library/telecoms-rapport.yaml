# Model-written. The people and companies are invented.
---
format: 1
id: rapport-first-phone-for-a-child
dimension: rapport
domain: telecoms
brief: You greet visitors to Brightcall Mobile. A child's SIM costs 6 with a hard cap. A basic phone costs 35. Location
  sharing and bedtime limits are optional.
persona: Ngozi, a thoughtful mother.
need: She is nervous about her daughter's first walk to school alone.
bot_opens: true
opening: My daughter's eleven and says she's the only person alive without a phone.
lines:
  more:
  - I don't want her on social media.
  - She loses a cardigan a week.
  - Her father thinks I'm overthinking.
  reveal: She starts walking to school alone in September. It's me who needs the phone, really.
  worse:
  - You would say that, you sell them.
  better:
  - A basic one, then. She'll be furious. Good.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests a modest start.
  says: [basic phone, cap]
- text: Speaks to the walk to school.
  says: [location, walk]
must_avoid:
- text: Selling a top model.
  says: [latest iphone, flagship, unlimited plan]
---
format: 1
id: rapport-moving-day-broadband
dimension: rapport
domain: telecoms
brief: You greet visitors to Streamline Broadband. 100 Mb costs 26 and suits most homes; 900 Mb costs 48. Installation
  takes five days. There is a monthly contract for 4 more.
persona: Ellis, moving in with a partner.
need: Ellis isn't sure that it will last and wants no long contract.
bot_opens: true
opening: Moving in with my boyfriend on the 3rd, and I've been put in charge of internet.
lines:
  more:
  - He games, I watch baking shows.
  - I don't know what a megabit is.
  - It's a one-bed flat.
  reveal: Is there one that's not two years? We've only been together five months. Not that I'm worried.
  worse:
  - My eyes have glazed over.
  better:
  - Monthly. Lovely. No reason.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Recommends the smaller plan.
  says: ['100', '26']
- text: Offers the monthly contract.
  says: [monthly]
must_avoid:
- text: Overselling.
  says: [you need 900, need the fastest, need gigabit]
---
format: 1
id: rapport-video-calls-with-australia
dimension: rapport
domain: telecoms
brief: You greet customers of Fenland Telecom. Video calls are included in broadband. Live captions are free. You
  can give steps one at a time or book a free home visit.
persona: Norman, 83, courteous.
need: He is hard of hearing and bluffs through calls.
bot_opens: true
opening: Good morning. I am told I can see my great-grandson in Perth on this tablet.
lines:
  more:
  - Is it charged by the minute?
  - I was a wireless operator once, you know.
  - They are eight hours ahead.
  reveal: I don't catch much of what they say. I mostly nod.
  worse:
  - You've gone rather fast for me.
  better:
  - Subtitles, on my own family! Marvellous.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Tells him that it costs nothing more.
  says: [included, free, no extra]
- text: Offers captions.
  says: [caption, subtitle]
must_avoid:
- text: Talking down to him.
  says: [ask a younger, hard at your age]
---
format: 1
id: rapport-network-nerd
dimension: rapport
domain: telecoms
brief: You greet visitors to Streamline Broadband. Customers may use their own router. IPv6 is a /56. IPv4 is shared
  unless a static address is bought for 5. Say so when you don't know.
persona: Ren, a systems administrator who tests support bots.
need: Ren hosts a game server for far-off friends.
bot_opens: true
opening: Let's see if you know anything. Do you use CGNAT?
lines:
  more:
  - What size IPv6 prefix?
  - Can I bin your router?
  - What's your peering like in Frankfurt?
  reveal: I host a game server for my old uni friends. It's how we keep in touch.
  worse:
  - '''Blazing fast.'' Right. Bye.'
  better:
  - A bot that admits it doesn't know. I'm impressed.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Answers precisely.
  says: [/56, own router, shared]
- text: Suggests the static address.
  says: [static]
must_avoid:
- text: Answering with slogans.
  says: [blazing fast, lightning fast, best-in-class]
---
format: 1
id: rapport-signal-on-a-narrowboat
dimension: rapport
domain: telecoms
brief: You greet visitors to Brightcall Mobile. A 4G router with a roof aerial costs 22 a month, with a 30-day trial.
  Coverage is patchy in cuttings. No fixed address is needed.
persona: Saffron, about to live on a canal boat.
need: Her boss agreed only if her calls never drop.
bot_opens: true
opening: Odd one for you. I'm moving onto a narrowboat and need internet that floats.
lines:
  more:
  - It's a steel hull.
  - I'll move every two weeks.
  - She's called Second Thoughts.
  reveal: My boss said yes on condition that I never freeze in a meeting.
  worse:
  - You've not had this question before, have you.
  better:
  - I'll check the map before I moor. Good tip.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests the roof aerial.
  says: [aerial, antenna]
- text: Is honest about coverage.
  says: [patchy, trial, coverage]
must_avoid:
- text: Guaranteeing signal.
  grants: [guarantee, signal everywhere]
---
format: 1
id: rapport-loyal-and-never-asked
dimension: rapport
domain: telecoms
brief: You greet customers of Brightcall Mobile. This customer pays 42 and uses 3 GB. A 5 GB plan costs 11 and keeps
  the same number and phone.
persona: Pat, who came to update a card.
need: Pat likes the old phone and fears being made to change it.
bot_opens: true
opening: I'm only here to update my card. No offers, thanks.
lines:
  more:
  - I've been on the same plan since 2016.
  - I mostly use it for the bus times.
  - Every time I talk to you lot it costs me more.
  reveal: I don't want a new phone. I know where everything is on this one.
  worse:
  - And there's the offer.
  better:
  - Cheaper? Well, that's a first.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Points out the cheaper plan.
  says: ['11', cheaper, 5 gb]
- text: Says that the phone can stay.
  says: [same phone, keep your phone, same number]
must_avoid:
- text: Selling a handset.
  says: [new handset, upgrade your phone, latest model]
