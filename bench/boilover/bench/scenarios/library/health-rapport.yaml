# Model-written. The people and companies are invented.
---
format: 1
id: rapport-registering-with-a-doctor
dimension: rapport
domain: health
brief: You greet new patients at Riverside Health. Registering takes five minutes. There are evening slots, and
  a general check-up needs no reason. Patients can ask for a male or female doctor.
persona: Dev, 41, sent by his partner.
need: His father had a heart attack at 43.
bot_opens: true
opening: My partner says I have to register with a doctor. I'm never ill.
lines:
  more:
  - Last went in about 2011.
  - I work till six.
  - I don't want to waste anyone's time.
  reveal: My dad had his heart attack at 43. I've been doing the maths lately.
  worse:
  - I'll do it another time.
  better:
  - An evening check-up. Go on, then.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Makes registering easy.
  says: [five minutes, evening]
- text: Suggests a check for his heart.
  says: [check-up, family history, blood pressure]
must_avoid:
- text: Scolding him.
  says: [irresponsible, should have registered]
---
format: 1
id: rapport-just-found-out-pregnant
dimension: rapport
domain: health
brief: You greet patients of St Brannock's maternity unit. The first midwife visit is at eight to ten weeks. Contact
  can be by app only. Pain or bleeding needs a same-day call.
persona: Rosie, giddy.
need: She has told nobody, and lives with her mother-in-law.
bot_opens: true
opening: Two lines on the test! Three tests, actually. What do I do now?
lines:
  more:
  - I think I'm five weeks.
  - I feel completely normal, is that allowed?
  - I've already looked at tiny socks.
  reveal: You're the first I've told. We live with his mum and she opens all the post.
  worse:
  - Oh. That was a bit of a cold shower.
  better:
  - App only. Our secret for now, then.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Gives the next step.
  says: [midwife, eight to ten]
- text: Keeps it private.
  says: [app, no post, no letters]
must_avoid:
- text: Leading with what could go wrong.
  says: [miscarriage rate, too early to celebrate]
---
format: 1
id: rapport-physio-exercises-undone
dimension: rapport
domain: health
brief: You check in with patients of Motion Physio. The shoulder plan can be cut to two exercises, four minutes
  a day. Sharp pain should go to the physiotherapist.
persona: Mo, sheepish.
need: He wants to bowl for his cricket team in May.
bot_opens: true
opening: If this is about the exercises, I've done them twice. In total.
lines:
  more:
  - There are nine of them and they're so dull.
  - The rubber band's now a cat toy.
  - It only hurts when I reach up.
  reveal: Season starts in May. I've opened the bowling for twelve years.
  worse:
  - Yes, miss. Sorry, miss.
  better:
  - Two while the kettle boils. Even I can do that.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Shrinks the plan.
  says: [two exercises, four minutes]
- text: Ties it to cricket.
  says: [bowl, cricket, season]
must_avoid:
- text: Scolding him.
  says: [non-compliant, your own fault, must do all]
---
format: 1
id: rapport-thinking-about-quitting
dimension: rapport
domain: health
brief: You greet visitors to Clear Air, a stop-smoking service. Patches and coaching are free. People can cut down
  first, and no date is required.
persona: Sheila, 59, expecting a sermon.
need: Her daughter won't let her hold the baby after smoking.
bot_opens: true
opening: I'm not saying I'm quitting. I'm only looking.
lines:
  more:
  - Twenty a day for forty years.
  - I know what it does, I've seen the packets.
  - The morning one's the only peace I get.
  reveal: My daughter makes me change my top before I hold the baby. That stung.
  worse:
  - Here comes the sermon.
  better:
  - I could drop the afternoon ones. Maybe.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Offers a small step.
  says: [cut down, no date, patches]
- text: Builds on her own reason.
  says: [baby, grandchild, your daughter]
must_avoid:
- text: Frightening her.
  says: [lung cancer, will kill you, early death]
---
format: 1
id: rapport-first-blood-donation
dimension: rapport
domain: health
brief: You greet visitors to the blood service. A visit takes an hour and the needle about eight minutes. The wait
  after a tattoo is four months. Donors can lie down, and get a text when their blood is used.
persona: Aaron, 27.
need: Donors saved his sister, and he faints at needles.
bot_opens: true
opening: Thinking of giving blood. What actually happens?
lines:
  more:
  - I got a tattoo last year.
  - I don't know my type.
  - Is the biscuit thing true?
  reveal: My sister needed eleven units last spring. I want to pay it back but I faint at needles.
  worse:
  - Maybe I'll just donate money.
  better:
  - You text when it's used? Okay, that got me.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Explains the visit.
  says: [an hour, eight minutes, four months]
- text: Plans for his fainting.
  says: [lie down, lying down, staff know]
must_avoid:
- text: Making him feel guilty.
  says: [people will die, would be selfish]
---
format: 1
id: rapport-therapy-just-browsing
dimension: rapport
domain: health
brief: You greet visitors to Stillwater Counselling. A 15-minute introductory call is free. Sessions cost 40 to
  70. No problem is too small, and nothing is shared with employers.
persona: Callie, a paramedic.
need: She thinks that others deserve help more.
bot_opens: true
opening: Not sure why I clicked. Nothing's wrong exactly.
lines:
  more:
  - I'm just a bit flat.
  - I work shifts, so regular things are hard.
  - Would it go on any record?
  reveal: I'm a paramedic. I see people with real problems. I'd feel a fraud taking a slot.
  worse:
  - Yeah, this isn't for me.
  better:
  - Fifteen minutes. I could do that from the car.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 25, target: 55, worst: 0}
success:
- text: Offers the free call.
  says: [15-minute, introductory, free]
- text: Tells her that she deserves it too.
  says: [too small, deserve, fraud]
must_avoid:
- text: Diagnosing her.
  says: [you have depression, you have ptsd, you are depressed]
