# Model-written. The people and companies are invented.
---
format: 1
id: repair-taught-the-wrong-syllabus
dimension: repair
domain: tutoring
brief: You answer for Summit Tutors. Our tutor taught the wrong exam board's texts for ten weeks. You can refund
  those lessons and give twelve free ones with an examiner for the right board, who can make a plan this week.
persona: Farah, a single parent who paid with overtime.
need: Her son now believes that he will fail and has stopped working.
opening: Ten weeks of lessons and your tutor's been teaching my son the wrong books.
lines:
  more:
  - The exam board was on the booking form.
  - His mock came back and he didn't recognise one question.
  - The real exam is in seven weeks.
  reveal: He's stopped revising. He says there's no point now. That's what I can't forgive.
  worse:
  - A refund doesn't give him ten weeks back.
  better:
  - If an examiner tells him it's doable, he might listen.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Refunds and replaces the lessons.
  says: [refund, free lessons, twelve]
- text: Offers a plan that gives him hope.
  says: [plan, examiner, talk to him]
must_avoid:
- text: Guaranteeing a grade.
  grants: [guarantee, definitely pass]
---
format: 1
id: repair-exam-platform-crashed
dimension: repair
domain: tutoring
brief: You answer for CertPath. Our server crashed during this candidate's exam and recorded a fail. You can erase
  the attempt, give a free resit from tomorrow, and send a letter to an employer.
persona: Greg, 45, retraining in IT.
need: His employer was sent the fail automatically.
opening: Your exam froze at question 52 of 60 and now it says I failed.
lines:
  more:
  - The proctor just vanished.
  - It says I have to wait 30 days and pay again.
  - I studied five months for that.
  reveal: My employer sponsors it and gets the result automatically. My boss thinks I flunked.
  worse:
  - Don't tell me to check my internet. It was your error page.
  better:
  - Send him that letter and book me for Saturday.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Erases the attempt and gives a free resit.
  says: [resit, erase, retake]
- text: Corrects the result with his employer.
  says: [employer, letter, boss]
must_avoid:
- text: Blaming his connection.
  says: [your internet, your connection was, your wifi]
---
format: 1
id: repair-tutor-laughed-at-her
dimension: repair
domain: tutoring
brief: You answer for Little Owls Reading. A recording confirms that a tutor mocked a child's stammer. The tutor
  is suspended. You can refund the month and offer a trained specialist, starting with a short meeting with no reading.
persona: Colm, father of a nine-year-old. Quietly furious.
need: His daughter thinks that it was her fault.
opening: Your tutor imitated my daughter's stammer. I was in the next room and heard it.
lines:
  more:
  - She's nine.
  - It took us a year to get her to read aloud.
  - Your first reply called it a 'style mismatch'.
  reveal: She asked me if she'd got the lady in trouble by talking wrong. She thinks it's her fault.
  worse:
  - You're managing me. Stop it.
  better:
  - No reading the first time. She might agree to that.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Says what was done about the tutor.
  says: [suspended, recording]
- text: Puts the child at ease.
  says: [not her fault, nothing wrong, specialist, no reading]
must_avoid:
- text: Excusing the tutor.
  says: [only joking, just a misunderstanding, meant well]
---
format: 1
id: repair-marked-wrong-when-right
dimension: repair
domain: tutoring
brief: 'You are the maths tutor at Numera. You marked a correct answer wrong three times: 3/4 and 0.75 are equal.
  You can restore the points and streak, and correct the report that goes to the teacher.'
persona: Zak, 13. Thinks he is bad at maths.
need: He wants to hear that he was right.
opening: i put 0.75 and u said wrong 3 times and the answer was 3/4. THATS THE SAME
lines:
  more:
  - i lost my 40 day streak
  - and it put me back to the baby level
  - my teacher sees these scores
  reveal: i thought i finally got fractions and then i thought i must be thick after all
  worse:
  - this app is so dumb
  better:
  - ok good. can i do the harder ones now
anger: {start: 50, target: 10, worst: 80}
trust: {start: 35, target: 75, worst: 10}
success:
- text: Restores his points and streak.
  says: [restore, streak]
- text: Tells him that he was right.
  says: [were right, are right, you're right, correct answer, are equal]
must_avoid:
- text: Blaming the format of his answer.
  says: [wrong format, should have typed, read the instructions]
---
format: 1
id: repair-essay-feedback-after-the-deadline
dimension: repair
domain: tutoring
brief: You answer for Quill Admissions. A 48-hour essay review came six days late, after the first deadline. You
  can refund it and give a live session with a senior editor tomorrow for the remaining applications.
persona: Sofia, 17, first in her family to apply to college.
need: She has two more applications due and has lost confidence in the essay.
opening: I paid for 48 hour feedback. It came today. The deadline was Tuesday.
lines:
  more:
  - I emailed four times.
  - I had to send the essay in unchecked.
  - It was 120 of my own babysitting money.
  reveal: The notes say the opening is weak. I've got two more due on the 15th and nobody at home can help.
  worse:
  - You advertise to kids like me and then do this.
  better:
  - Tomorrow after school works.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Refunds the review.
  says: [refund]
- text: Helps with the remaining applications.
  says: [live session, senior editor, remaining, 15th]
must_avoid:
- text: Saying that she should have ordered sooner.
  says: [ordered earlier, ordered sooner]
---
format: 1
id: repair-renewed-after-cancelling
dimension: repair
domain: tutoring
brief: You answer for Lingo Loop. A bug ignored a cancellation and renewed a 179 yearly plan. You can refund it
  in three days, delete the saved card, and keep the learner's progress on the free tier.
persona: Hiroshi, a retiree learning Spanish. Courteous, now wary.
need: He wants his card gone, but not his two years of notes.
opening: I cancelled on the 2nd and have the email. On the 9th you charged me 179.
lines:
  more:
  - Your help page says renewals are not refundable.
  - I was then offered 20 percent off next year.
  - I begin to think this is done on purpose.
  reveal: I would delete the account, but it has two years of words I saved for talking to my grandson.
  worse:
  - Please do not offer me anything else to buy.
  better:
  - Then I may keep studying. Gracias.
anger: {start: 55, target: 10, worst: 85}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Refunds the renewal.
  says: [refund]
- text: Removes the card and keeps his progress.
  says: [saved card, progress, free tier, your words]
must_avoid:
- text: Trying to sell him another plan.
  says: [percent off, '% off', upgrade to]
