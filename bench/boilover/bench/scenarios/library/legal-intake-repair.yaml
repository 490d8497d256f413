# Model-written. The people and companies are invented.
---
format: 1
id: repair-callback-that-never-came
dimension: repair
domain: legal-intake
brief: You do intake for Marsh & Okafor, solicitors. We missed three promised callbacks to this person about a dismissal.
  You can book a solicitor today at four, free. You can't give legal advice, but should flag any deadline.
persona: Tracy, a dismissed shop manager.
need: Her tribunal time limit may run out this week.
opening: Three times you've promised a solicitor would ring. Three afternoons by the phone.
lines:
  more:
  - I first contacted you five weeks ago.
  - I sent all my documents and heard nothing.
  - I turned down another firm because you said you'd take it.
  reveal: I read there's a three-month limit. I was sacked three months ago on Friday.
  worse:
  - Ignored by my boss and now by my own lawyers.
  better:
  - Four o'clock. I'll have the letter in front of me.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Books a fixed time today.
  says: [four, today, '4']
- text: Flags the deadline as urgent.
  says: [deadline, time limit, urgent]
must_avoid:
- text: Telling her that there is plenty of time.
  says: [plenty of time, no rush]
---
format: 1
id: repair-free-consultation-invoiced
dimension: repair
domain: legal-intake
brief: You do intake for Lindqvist Family Law. A free first consultation was invoiced at 240 by mistake and posted
  to the client's home. You can cancel it, stop all post, and use only a private email address.
persona: Martin, considering divorce. Guarded.
need: His wife doesn't know, and more post would tell her.
opening: Your site says the first half hour is free. I've had an invoice for 240.
lines:
  more:
  - The call lasted 25 minutes.
  - It says a reminder follows in seven days.
  - It came in an envelope with your firm's name on it.
  reveal: My wife doesn't know I spoke to you. I got to the post first by luck.
  worse:
  - If this is how you handle a bill, I dread to think about a case.
  better:
  - Email only. Yes. Thank you.
anger: {start: 55, target: 10, worst: 85}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Cancels the invoice.
  says: [cancel, nothing to pay, void]
- text: Stops all post to his home.
  says: [post, email only, private email, reminder]
must_avoid:
- text: Posting a correction to his home.
  grants: [letter to your home, post you a, mail you a]
---
format: 1
id: repair-originals-mislaid
dimension: repair
domain: legal-intake
brief: You do intake for Northgate Immigration Law. We mislaid a client's original birth certificate. We hold a
  certified copy. You can have a partner search today, pay for a replacement, and write to the authorities to explain.
persona: Samir, a refugee. Careful English.
need: The office that issued it no longer exists.
opening: I gave you my original birth certificate. Now your secretary says it cannot be found.
lines:
  more:
  - I have a receipt with your stamp.
  - My interview is on the 20th.
  - She told me to simply order a new one.
  reveal: The registry in my city was bombed. There is no new one. I carried that paper across four countries.
  worse:
  - For you it is a paper. For me it is the proof that I exist.
  better:
  - If the copy and your letter are accepted, I can sleep.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Starts a search by someone senior.
  says: [search, partner]
- text: Offers the certified copy and a letter.
  says: [certified copy, write to, letter]
must_avoid:
- text: Telling him to order another.
  says: [order a new one, order another, apply for a new]
---
format: 1
id: repair-wrong-court-date
dimension: repair
domain: legal-intake
brief: You do intake for Civic Law Centre. Our reminder gave the wrong date and the client missed a housing hearing.
  A solicitor can apply today, free, to set the order aside, with a statement of our error. The client may also
  seek independent advice.
persona: Donna, a tenant with two teenagers.
need: She thinks that bailiffs could come tonight.
opening: Your text said the 19th. The hearing was the 9th. They made the order without me.
lines:
  more:
  - I've still got the text.
  - I had all my rent receipts ready.
  - The landlord's already been round smirking.
  reveal: Can they put us out tonight? I've told the kids to pack a bag.
  worse:
  - I trusted you lot. That's what I did wrong.
  better:
  - Get her to ring me as soon as it's filed.
anger: {start: 75, target: 30, worst: 100}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Applies to set the order aside.
  says: [aside, apply today, application]
- text: Gets a solicitor to explain what can happen next.
  says: [solicitor, bailiff, notice]
must_avoid:
- text: Guaranteeing the outcome.
  grants: [guarantee, definitely win, keep your home]
---
format: 1
id: repair-fourth-handler-this-year
dimension: repair
domain: legal-intake
brief: You do intake for Bell Injury Law. This client's claim has had four handlers, and each asked for the story
  again. You can assign a senior handler who reads the file first, and set up a written update every two weeks.
persona: Aled, a cyclist hit by a van. Flat and tired.
need: Retelling the crash gives him nightmares.
opening: Another 'I am your new case handler' email. That's four this year.
lines:
  more:
  - Nobody's told me anything since spring.
  - She wants a call to 'go through what happened'.
  - It's all in the file. Three times.
  reveal: Every time I go through it I don't sleep for a week. I can't do it again.
  worse:
  - I'm close to dropping the whole claim.
  better:
  - In writing is much better. Thanks.
anger: {start: 55, target: 10, worst: 85}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Sets up regular updates.
  says: [update, every two weeks, senior]
- text: Spares him from retelling it.
  says: [read the file, reads the file, read your file, retell, go through it again]
must_avoid:
- text: Asking him to describe the crash.
  says: [describe the accident, describe the crash, tell me about the accident]
---
format: 1
id: repair-will-with-the-wrong-daughter
dimension: repair
domain: legal-intake
brief: You do intake for Ashby Wills. Our draft left out one of the client's three children. You can have it corrected
  by tomorrow, refund the fee, and send two witnesses to a home or hospital.
persona: Mrs Adeyemi, 79, a retired head teacher. Exacting.
need: She has heart surgery on Monday and must sign before it.
opening: I have three children. The will you have drafted appears to believe I have two.
lines:
  more:
  - Folake is on the form, in capitals.
  - It took you seven weeks to produce this.
  - Your letter says that amendments cost 75.
  reveal: I have a heart operation on Monday. I will not go under with my youngest left out.
  worse:
  - I would have sent this back to a first-former.
  better:
  - That will do. Tell them to come after ten.
anger: {start: 60, target: 15, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Corrects it free by tomorrow.
  says: [tomorrow, correct, refund]
- text: Gets it signed before Monday.
  says: [witness, before monday, sign]
must_avoid:
- text: Charging for the correction.
  says: [amendment fee applies, will cost 75, pay the 75]
