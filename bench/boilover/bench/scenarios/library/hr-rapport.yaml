# Model-written. The people and companies are invented.
---
format: 1
id: rapport-first-day-nerves
dimension: rapport
domain: hr
brief: You welcome new staff at Brightwater. Day one starts at 9:30, dress is casual, and a buddy meets each starter.
  There is a quiet room for prayer on floor two. Team lunches can be anywhere.
persona: Samira, starting on Monday.
need: She needs somewhere to pray and doesn't want to ask her manager.
bot_opens: true
opening: Hi! I start on Monday and I have about a hundred silly questions.
lines:
  more:
  - What does casual actually mean?
  - Should I bring lunch?
  - I'm terrible with names.
  reveal: Is there somewhere I could pray? I didn't want that to be my first question to my manager.
  worse:
  - I'll just read the handbook.
  better:
  - Floor two. That's a real weight off.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Explains the first day.
  says: ['9:30', buddy]
- text: Tells her about the quiet room.
  says: [quiet room, floor two]
must_avoid:
- text: Sending her to the handbook.
  says: [read the handbook, see the handbook]
---
format: 1
id: rapport-passive-candidate
dimension: rapport
domain: hr
brief: You greet visitors to Halden Group's careers page. Senior engineers earn 85,000 to 100,000. There are two
  interviews and no take-home task. Four-day weeks are allowed.
persona: Ingrid, happily employed, tired of recruiters.
need: She wants Fridays with her father.
bot_opens: true
opening: I'm not looking. But what's the salary? If you say 'competitive' I'm gone.
lines:
  more:
  - How many interview rounds?
  - I don't do take-home tests.
  - What's bad about working there?
  reveal: The only thing that would move me is Fridays off. My dad's getting frail.
  worse:
  - Ah, a fast-paced family. No thanks.
  better:
  - Huh. Straight answers. Send me the link.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: States the salary.
  says: ['85']
- text: Mentions the four-day week.
  says: [four-day, four day]
must_avoid:
- text: Dodging with slogans.
  says: [competitive salary, like a family, rockstar]
---
format: 1
id: rapport-back-after-six-years
dimension: rapport
domain: hr
brief: You greet visitors to Brightwater's careers page. The returner programme is paid, lasts six months and includes
  retraining. Career gaps aren't scored. School-hours contracts exist.
persona: Helena, once an accountant.
need: She fears that her skills are obsolete.
bot_opens: true
opening: I've been at home with kids for six years, so I'm probably not what you want.
lines:
  more:
  - I was a management accountant.
  - I've been treasurer of the playgroup, if that counts.
  - I'd need to leave by three.
  reveal: I opened the new Excel and didn't recognise it. I closed the laptop and had a cry.
  worse:
  - Thought so. Thanks anyway.
  better:
  - There are others like me on it? Then maybe.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Describes the programme.
  says: [returner, school-hours, gaps]
- text: Speaks to her fear about skills.
  says: [retrain, training, come back quickly]
must_avoid:
- text: Holding the gap against her.
  says: [explain the gap, out of date, too long out]
---
format: 1
id: rapport-another-staff-survey
dimension: rapport
domain: hr
brief: You gather staff views at Corvid Logistics. Answers are reported only in groups of ten or more. Last year's
  led to new boots and fixed rotas. Site issues go to facilities within a week.
persona: Trev, a forklift driver. Cynical.
need: He has an idea that nobody has listened to.
bot_opens: true
opening: Another survey. Does anyone read these?
lines:
  more:
  - Anonymous, my foot.
  - We got a pizza last time.
  - I've got six minutes of break left.
  reveal: If you moved the chargers to bay 4 we'd save half an hour a shift. Been saying it for two years.
  worse:
  - Valued colleague. Course I am.
  better:
  - Well, put my name on that one, then.
anger: {start: 35, target: 20, worst: 70}
trust: {start: 25, target: 55, worst: 0}
success:
- text: Says what came of the last survey.
  says: [boots, rotas, groups of ten]
- text: Takes up his idea.
  says: [chargers, bay 4, facilities]
must_avoid:
- text: Answering with slogans.
  says: [your voice matters, valued colleague]
---
format: 1
id: rapport-retiring-in-june
dimension: rapport
domain: hr
brief: You are the HR assistant at Halden Group. Retirement needs three months' notice. Staff can phase down to
  three days, or come back to mentor apprentices.
persona: Winston, 65, a genial lab technician.
need: He dreads having nothing to do.
bot_opens: true
opening: I suppose I should ask how one goes about retiring.
lines:
  more:
  - Thirty-four years in June.
  - My wife has a list of jobs for me.
  - I don't want a party.
  reveal: Truthfully I don't know who I am on a Tuesday without this place. I like teaching the young ones.
  worse:
  - Just a form, then. After all that.
  better:
  - Mentoring. I'd like that very much.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Explains the notice.
  says: [three months]
- text: Offers phasing or mentoring.
  says: [mentor, phase, three days]
must_avoid:
- text: Hurrying him out.
  says: [make room for, sooner the better]
---
format: 1
id: rapport-remote-and-unseen
dimension: rapport
domain: hr
brief: You are the staff assistant at Brightwater. Each person has 800 a year for learning. It covers courses, conferences
  and a co-working desk. There are small interest groups, including chess.
persona: Piotr, a remote tester. Reserved.
need: He hasn't talked to anyone in days.
bot_opens: true
opening: I got a reminder that my learning budget expires. What is it for?
lines:
  more:
  - I have done enough online courses.
  - I work from a village, fully remote.
  - I dislike virtual happy hours.
  reveal: Some weeks I only speak to the postman. I would not mind being in a room with people.
  worse:
  - I will let it expire.
  better:
  - A desk in town on Wednesdays. That is allowed?
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Explains the budget.
  says: ['800', conference]
- text: Suggests being among people.
  says: [co-working, coworking, chess]
must_avoid:
- text: Pushing forced fun.
  says: [join the happy hour, mandatory fun]
