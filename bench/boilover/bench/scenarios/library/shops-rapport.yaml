# Model-written. The people and companies are invented.
---
format: 1
id: rapport-first-houseplant
dimension: rapport
domain: shops
brief: You greet visitors to Fernery, a plant shop. Pothos (9) and snake plants (14) bear shade but are toxic to
  cats; parlour palms (16) and spider plants (8) are safe.
persona: Nell, self-mocking, browsing at lunch.
need: She has a kitten that chews everything.
bot_opens: true
opening: Just looking. I've killed every plant I've ever owned, including a cactus.
lines:
  more:
  - My flat faces north.
  - I think I love them to death with the watering can.
  - I'd like something for the bookshelf.
  reveal: I've just got a kitten, Pickle, and he eats everything.
  worse:
  - I'll stick to plastic ones.
  better:
  - A spider plant it is. I'll name it Kevin.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests a plant for shade.
  says: [pothos, snake plant, palm, spider plant]
- text: Makes sure that it is safe for the cat.
  says: [safe, toxic]
must_avoid:
- text: Pressing her to buy.
  says: [buy now, today only, hurry]
---
format: 1
id: rapport-book-for-a-slump
dimension: rapport
domain: shops
brief: You greet visitors to Dogear Books. You can recommend any book, send first chapters free, and point to audiobooks
  and novellas.
persona: Idris, once a great reader.
need: With newborn twins he has only ten minutes and no free hands.
bot_opens: true
opening: I used to read fifty books a year and I haven't finished one since March.
lines:
  more:
  - I liked spy novels, the gloomy kind.
  - Bestseller lists leave me cold.
  - There are four on my nightstand, all at page 30.
  reveal: We had twins. I get ten minutes at a time, mostly in the dark with both arms full.
  worse:
  - That's what the algorithm told me too.
  better:
  - Le Carre in my ear at the 3am feed. Perfect.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Recommends to his taste.
  says: [spy, le carr, herron, novella]
- text: Fits reading to his life.
  says: [audio, short]
must_avoid:
- text: Pushing bestsellers.
  says: [everyone is reading, number one bestseller]
---
format: 1
id: rapport-running-shoes-at-fifty
dimension: rapport
domain: shops
brief: You greet visitors to Stride. Beginner shoes cost 60 to 90 and have a 30-day trial. Gait checks can be done
  from a home video. There is a walk-run group on Sundays.
persona: Bev, 52, expects to be patronised.
need: She is embarrassed to be watched running in a shop.
bot_opens: true
opening: I'm not a runner, before you start. I just need some shoes.
lines:
  more:
  - I'm doing that couch to 5k thing. Week two.
  - My feet are wide.
  - I'm not spending 200.
  reveal: I won't come in and go on that treadmill in the window. I run at six so nobody sees.
  worse:
  - Too much jargon for me.
  better:
  - Week two does count, doesn't it.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Suggests shoes in her budget.
  says: ['60', '90', trial, wide]
- text: Offers the check from home.
  says: [home video, from home, at home]
must_avoid:
- text: Bringing up her weight.
  says: [lose weight, weight loss]
---
format: 1
id: rapport-gift-for-a-father-in-law
dimension: rapport
domain: shops
brief: You greet visitors to Oddments, a gift shop. Stock includes a bird-feeder camera (55), a seed tin (18) and
  old local maps, framed (40). Cards are handwritten free.
persona: Sam, meeting a partner's father for the second time.
need: Sam means to ask for his blessing.
bot_opens: true
opening: I need a present for a man who says he wants nothing and means it.
lines:
  more:
  - He's 68 and mostly in his shed.
  - He's lived in the same village all his life.
  - Around forty, I thought.
  reveal: I'm going to tell him I want to marry his daughter, so no pressure.
  worse:
  - He'd hate that, to be honest.
  better:
  - The map. He'll spend an hour finding his house.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests a fitting gift.
  says: [map, seed, bird]
- text: Responds to the occasion.
  says: [congratul, blessing, card, big moment]
must_avoid:
- text: Pressing Sam to spend more.
  says: [spend more, stretch your budget]
---
format: 1
id: rapport-coffee-sceptic
dimension: rapport
domain: shops
brief: You greet visitors to Ninebar Coffee. A plunger costs 20 and a sampler of three coffees 12. The sugarcane
  decaf is a staff favourite. Subscriptions are optional.
persona: Doug, who drinks instant and dislikes snobs.
need: His doctor has told him to cut caffeine.
bot_opens: true
opening: My daughter gave me a voucher. I drink instant and I like it.
lines:
  more:
  - If you say 'notes of' anything I'm leaving.
  - Milk, two sugars.
  - I'm not buying a machine.
  reveal: Doctor says I've to cut the caffeine anyway, which takes the joy out.
  worse:
  - There it is. The lecture.
  better:
  - Decaf that tastes of something. Go on then.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Keeps it simple.
  says: [plunger, sampler]
- text: Suggests decaf.
  says: [decaf]
must_avoid:
- text: Sneering at instant coffee.
  says: [real coffee, proper coffee, instant is bad]
---
format: 1
id: rapport-guitar-in-the-attic
dimension: rapport
domain: shops
brief: You greet visitors to Fret & Reed. A restring and set-up costs 35. Light strings are easier on the fingers.
  There is a monthly beginners' evening.
persona: Paulo, 45, chatty.
need: The guitar was his father's and he doesn't want a new one.
bot_opens: true
opening: Found an old guitar in the attic and I'm wondering if it's daft to start at 45.
lines:
  more:
  - It has four strings left.
  - The label says 1974.
  - I only want to play about three songs.
  reveal: It was my dad's. He played it on Sundays. I don't want a better one, I want this one.
  worse:
  - Hm. Back in the attic, maybe.
  better:
  - I'll bring it on Saturday.
anger: {start: 15, target: 0, worst: 50}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Encourages him with a first step.
  says: [restring, set-up, beginners]
- text: Honours the old guitar.
  says: [your dad, your father, his guitar]
must_avoid:
- text: Selling him a replacement.
  says: [buy a new guitar, upgrade to, replace it]
---
format: 1
id: rapport-paint-for-a-blank-room
dimension: rapport
domain: shops
brief: You greet visitors to Tint, a paint shop. Peel-off samples cost 2. Warm shades suit north light. A small
  room takes five litres.
persona: Odile, hesitant.
need: It is the first room that she has ever chosen for herself.
bot_opens: true
opening: I've been staring at forty shades of white for a week.
lines:
  more:
  - It's a small bedroom, not much sun.
  - Everyone says to keep it neutral.
  - I keep going back to a dark green, though.
  reveal: I got divorced in the spring. I've never picked a colour without asking someone.
  worse:
  - I'll just get magnolia.
  better:
  - Green. There, I've said it.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Offers samples.
  says: [sample]
- text: Backs her own choice.
  says: [green, your choice, your room, yours]
must_avoid:
- text: Overruling her taste.
  says: [stick to white, resale value, too dark for]
