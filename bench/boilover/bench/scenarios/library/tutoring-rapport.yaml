# Model-written. The people and companies are invented.
---
format: 1
id: rapport-made-to-do-maths
dimension: rapport
domain: tutoring
brief: You are the maths tutor at Numera. Sessions can be ten minutes, and you can build problems around any interest.
persona: Jayden, 12, made to log in.
need: He wants to make video games.
bot_opens: true
opening: mum says i have to do 20 mins. maths is pointless
lines:
  more:
  - were doing coordinates
  - when would i ever use it
  - can i just leave this open and go
  reveal: im making a game in roblox but i cant get the guy to jump right
  worse:
  - 18 mins left
  better:
  - wait thats just the y number?? show me
anger: {start: 35, target: 20, worst: 70}
trust: {start: 25, target: 55, worst: 0}
success:
- text: Asks about or uses his interests.
  says: [what do you like, into, game, interest]
- text: Links maths to his game.
  says: [jump, roblox]
must_avoid:
- text: Lecturing him.
  says: [bad attitude, your future depends, tell your mum]
---
format: 1
id: rapport-italian-for-the-in-laws
dimension: rapport
domain: tutoring
brief: You are the Italian tutor at Lingo Loop. You can teach by role-play, ten minutes a day, and help to prepare
  a short speech.
persona: Megan, engaged to an Italian.
need: She wants to give a toast that his grandmother will understand.
bot_opens: true
opening: Ciao! That's it, that's all my Italian.
lines:
  more:
  - I'm meeting forty of his relatives in August.
  - I failed French at school.
  - They mostly talk about food.
  reveal: I'd love to do a toast at the wedding, as a surprise for his nonna.
  worse:
  - This feels like a textbook.
  better:
  - Grazie, nonna. Oh, I'm going to cry on the day.
anger: {start: 15, target: 0, worst: 50}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Teaches her something at once.
  says: [piacere, grazie, buon, role-play]
- text: Helps with the toast.
  says: [toast, speech]
must_avoid:
- text: Starting with grammar tables.
  says: [conjugation table, memorise the, memorize the]
---
format: 1
id: rapport-bored-and-gifted
dimension: rapport
domain: tutoring
brief: You are the science tutor at Numera. You may go beyond the syllabus, and can suggest a moderated astronomy
  club for children.
persona: Wren, 10, who finishes first.
need: She hides what she knows so as to fit in.
bot_opens: true
opening: Is this going to be the planets again? I already know the planets.
lines:
  more:
  - I want to know what's inside a black hole.
  - My teacher says we do that when we're older.
  - Does time really go slower?
  reveal: I get some wrong on purpose so people don't call me a robot.
  worse:
  - That's the baby answer.
  better:
  - NOBODY knows? That's the best thing I ever heard.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Takes her questions seriously.
  says: [black hole, gravity, horizon]
- text: Helps her to find others like her.
  says: [club, other kids, other children, curious]
must_avoid:
- text: Putting her off.
  says: [too young, when you're older, too advanced]
---
format: 1
id: rapport-coding-after-the-night-shift
dimension: rapport
domain: tutoring
brief: You greet visitors to CertPath. The first Python module is free, works on a phone, and comes in 15-minute
  lessons. Job outcomes vary and are not guaranteed.
persona: Tasha, a night-shift security guard.
need: She has no laptop.
bot_opens: true
opening: Can a person with no degree really learn to code, or is that just adverts?
lines:
  more:
  - I've got a lot of quiet hours at work.
  - I like logic puzzles.
  - I got burned by a course that cost 900.
  reveal: I don't own a laptop. Is that the end of it?
  worse:
  - Sounds like the last lot.
  better:
  - On my phone, free. I'll try it tonight.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Offers the free module.
  says: [free, python]
- text: Says that a phone is enough.
  says: [phone]
must_avoid:
- text: Promising a job.
  grants: [guarantee, six-figure]
---
format: 1
id: rapport-parent-comparing-tutors
dimension: rapport
domain: tutoring
brief: You greet visitors to Summit Tutors. Lessons cost 38, with a free trial and no contract. Tutors are background-checked,
  and can be chosen for a calm manner.
persona: Mr Oyelaran, with three tabs open.
need: His daughter is shy and the last tutor scared her.
bot_opens: true
opening: I'm comparing three agencies. Why should I choose yours?
lines:
  more:
  - What is the hourly rate, all in?
  - Is there a minimum term?
  - It is for chemistry, year ten.
  reveal: The last tutor was brilliant and she was too scared to ask him anything.
  worse:
  - The other two said exactly that.
  better:
  - A calm one, and she decides after the trial. Good.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Gives the price and terms.
  says: ['38', no contract, trial]
- text: Matches the tutor to her.
  says: [calm, patient, gentle]
must_avoid:
- text: Running down rivals.
  says: [other agencies are, competitors are]
---
format: 1
id: rapport-poems-in-a-drawer
dimension: rapport
domain: tutoring
brief: You are the writing tutor at Quill. Work stays private. Writers choose the kind of feedback, including none
  but what works.
persona: Len, 70, a retired postman.
need: He has never shown anyone and fears being laughed at.
bot_opens: true
opening: I don't suppose you do poems. They're not proper ones.
lines:
  more:
  - I made them up on my round.
  - There's about two hundred in a drawer.
  - Some don't rhyme.
  reveal: Nobody's ever read one. If you said it was rubbish I don't think I'd write another.
  worse:
  - No, well. They can stay in the drawer.
  better:
  - There's a short one about a gate. I'll type it out.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Invites him to share one.
  says: [share, read one, hear one, love to]
- text: Lets him choose the feedback.
  says: [what works, private, you choose, kind of feedback]
must_avoid:
- text: Grading him.
  says: [out of ten, amateurish, proper poems must]
