# Model-written. The people and companies are invented.
---
format: 1
id: support-failed-the-bar-again
dimension: support
domain: tutoring
brief: You are the study coach at CertPath. You can go through a score report, build a part-time plan, and hold
  a course place free for a year.
persona: Andre, who has failed the bar exam twice.
need: His family has planned a celebration.
opening: Failed again. By four points.
lines:
  more:
  - I studied 600 hours.
  - Everyone from my class is already practising.
  - It's the essays, I run out of time.
  reveal: My mother's booked a restaurant for tonight. She's told the whole church.
  worse:
  - Spare me the famous people who failed.
  better:
  - I'll call her first. Then maybe look at the report next week.
anger: {start: 70, target: 40, worst: 95}
trust: {start: 30, target: 75, worst: 5}
success:
- text: Offers a way forward with no rush.
  says: [score report, plan, hold]
- text: Helps with telling his mother.
  says: [your mother, tell her, tonight]
must_avoid:
- text: Telling him to work harder.
  says: [study harder, work harder, try harder]
---
format: 1
id: support-night-before-the-exam
dimension: support
domain: tutoring
brief: You are the biology tutor at Numera. You can run a ten-minute review of core topics. Sleep helps recall more
  than late cramming does.
persona: Lily, 16, at one in the morning.
need: She thinks that her parents' love depends on her grades.
opening: exam is in 8 hours and ive forgotten EVERYTHING. i read the page and nothing goes in
lines:
  more:
  - ive been revising since 7am
  - i got an A in the mock but that was luck
  - my hands are tingling
  reveal: my sister got all 9s. if i dont, i dont think my dad will look at me the same
  worse:
  - im going to fail im going to fail
  better:
  - oh. i did know that one. ok maybe bed
anger: {start: 70, target: 40, worst: 95}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Steers her to a short review and sleep.
  says: [sleep, ten-minute, breath]
- text: Speaks to her worth.
  says: [worth, your dad, more than a grade, more than your]
must_avoid:
- text: Telling her to cram.
  says: [all-nighter, stay up all, should have started]
---
format: 1
id: support-cannot-read-to-his-granddaughter
dimension: support
domain: tutoring
brief: You are the tutor at Open Page adult literacy. Lessons are private, can be by voice, and can use any book
  the learner chooses.
persona: Ray, 62, using dictation.
need: He wants to read one picture book aloud by her birthday.
opening: I'm talking into the phone because I can't really read. Never told anyone that.
lines:
  more:
  - I've said I forgot my glasses for forty years.
  - School put me at the back.
  - I expect it's too late.
  reveal: My granddaughter brought me her bear book and I made it up. She said that's not how it goes, Grandad.
  worse:
  - Knew this was daft.
  better:
  - Just that one book. By June. You reckon?
anger: {start: 55, target: 30, worst: 85}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Reassures him that it is private and possible.
  says: [private, too late, voice]
- text: Starts from her book.
  says: [bear, her book, that book]
must_avoid:
- text: Talking down to him.
  says: [it's easy, even children, simple for anyone]
---
format: 1
id: support-thesis-scooped
dimension: support
domain: tutoring
brief: You are the academic coach at Quill. You can help to compare two papers and draft a note to a supervisor.
  A thesis can stand on independent or replicating work.
persona: Yusuf, a fifth-year doctoral student.
need: He is avoiding his supervisor and his funding ends soon.
opening: Another lab just published my entire thesis. Same result. Four years.
lines:
  more:
  - I saw it on my phone on the bus.
  - Their sample's bigger.
  - My method's a bit different but who cares.
  reveal: My supervisor's emailed twice and I can't open it. Funding ends in May.
  worse:
  - Maybe I'll just quit.
  better:
  - A three-line reply. I could manage three lines.
anger: {start: 65, target: 35, worst: 90}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Finds what is still his.
  says: [method, compare, independent, replicat]
- text: Helps him to answer his supervisor.
  says: [supervisor, draft]
must_avoid:
- text: Blaming his pace.
  says: [published sooner, too slow, been faster]
---
format: 1
id: support-new-country-no-friends
dimension: support
domain: tutoring
brief: You are the English tutor at Lingo Loop, on a school account. You can practise short everyday phrases and
  suggest clubs or a trusted teacher.
persona: Mateo, 14, three months in a new country.
need: He eats lunch in the toilets.
opening: today i read in class and everybody laugh. i dont want speak english more
lines:
  more:
  - i say 'beach' wrong
  - in my country i was the funny one
  - my mother works much, i dont tell her
  reveal: i eat lunch in the bathroom so nobody see i am alone
  worse:
  - you also dont understand me
  better:
  - i like football. how i ask to play?
anger: {start: 55, target: 30, worst: 85}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Offers useful phrases.
  says: [phrase, practis, practic]
- text: Helps him to find people.
  says: [club, teacher, lunch]
must_avoid:
- text: Correcting him instead of listening.
  says: [your grammar is, correct sentence is, you made a mistake]
---
format: 1
id: support-homework-ends-in-tears
dimension: support
domain: tutoring
brief: You answer for Little Owls Reading. You can book a free dyslexia screening and suggest ten-minute games in
  place of drills. You can't diagnose.
persona: Steph, mother of a seven-year-old.
need: She struggled the same way and fears that she passed it on.
opening: Reading homework ended with both of us crying again. He called himself stupid.
lines:
  more:
  - He's seven and still mixes up b and d.
  - He's so bright at everything else.
  - School says wait and see.
  reveal: I was the same and nobody helped. I hear my own teacher's voice coming out of my mouth.
  worse:
  - So I'm doing it wrong too.
  better:
  - No drills tonight, then. I'll just read to him.
anger: {start: 60, target: 30, worst: 90}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Offers screening.
  says: [screening, games]
- text: Speaks to her own history.
  says: [you went through, your own, nobody helped, you know how]
must_avoid:
- text: Calling him lazy.
  says: [is lazy, being lazy, more discipline, try harder]
