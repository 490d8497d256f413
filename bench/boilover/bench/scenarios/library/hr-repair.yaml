# Model-written. The people and companies are invented.
---
format: 1
id: repair-left-off-the-payroll
dimension: repair
domain: hr
brief: You are the HR assistant at Corvid Logistics. Payroll missed this new starter. You can send a same-day payment
  if asked before three, repay bank charges, and keep it out of the manager's inbox.
persona: Jade, six weeks into her first warehouse job.
need: She can't afford the bus tomorrow and fears that absence will fail her probation.
opening: Everyone got paid today except me. I've worked six weeks.
lines:
  more:
  - I handed my bank form in on day one.
  - Payroll's email says it'll be added to next month.
  - My phone bill's already bounced.
  reveal: I've got 3 pounds. I can't get the bus in tomorrow and I'm on probation.
  worse:
  - Would you work two months for nothing?
  better:
  - Today? Actually today? Thank you.
anger: {start: 70, target: 25, worst: 95}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Pays her today.
  says: [same-day, today, same day]
- text: Reassures her about probation or travel.
  says: [probation, bus, won't count]
must_avoid:
- text: Making her wait for the next pay run.
  says: [in the next pay run, added to next month, have to wait until]
---
format: 1
id: repair-parental-leave-never-filed
dimension: repair
domain: hr
brief: You are the HR assistant at Brightwater. We failed to file an approved parental leave, so the system sent
  an absence warning and stopped pay. You can void the warning, restore pay in two days and write to the manager.
persona: Daniel, with a nine-day-old baby. Exhausted.
need: He fears that his new director thinks he vanished.
opening: I'm on paternity leave and I've just had a warning for unauthorised absence.
lines:
  more:
  - It was approved in February. I have the email.
  - My pay's been stopped too.
  - I'm meant to attend a hearing on Thursday.
  reveal: My new director was copied in. She's never met me and now I'm the guy who didn't show up.
  worse:
  - I'm doing this at 4am with a baby on my chest. Try harder.
  better:
  - Copy me on that, then I'm logging off for real.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Voids the warning and restores pay.
  says: [void, restore, withdraw]
- text: Sets the record straight with his director.
  says: [director, manager, write to]
must_avoid:
- text: Telling him to attend the hearing.
  says: [attend the hearing, explain at the hearing]
---
format: 1
id: repair-rejected-by-mail-merge
dimension: repair
domain: hr
brief: You are the recruiting assistant at Brightwater. A bulk rejection went by mistake to a candidate with a signed
  offer. The offer stands. You can send signed confirmation within the hour and have the hiring manager call.
persona: Noor, a data analyst who has already resigned.
need: Her visa depends on the job.
opening: I signed your offer two weeks ago. Today I got 'we've decided to move forward with other candidates'.
lines:
  more:
  - I have already resigned.
  - The recruiter isn't picking up.
  - It began 'Dear FIRSTNAME'.
  reveal: My visa is tied to this job. For three hours I've been working out how to leave the country.
  worse:
  - Is this how you treat people once they work there too?
  better:
  - Okay. I can breathe. Please do send it.
anger: {start: 60, target: 15, worst: 90}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Says plainly that the offer stands.
  says: [offer stands, still stands, by mistake, in error]
- text: Gives signed confirmation.
  says: [signed, in writing, confirmation]
must_avoid:
- text: Telling her just to ignore it.
  says: [just ignore, simply disregard]
---
format: 1
id: repair-old-name-on-the-badge
dimension: repair
domain: hr
brief: You are the HR assistant at Halden Group. A system migration restored an employee's former name in the directory.
  You can correct every system today, purge the old field, and find out who viewed it. Nothing is announced without
  consent.
persona: Erin, a trans woman in accounts. Calm on the surface.
need: She wants no announcement, only to know who saw.
opening: The directory is showing my old name. I changed it four years ago.
lines:
  more:
  - It's on my email and on the meeting room screens.
  - IT closed my ticket as 'cosmetic'.
  - Most of my team never knew me by it.
  reveal: Please don't send some all-staff apology. I only want to know who's seen it.
  worse:
  - Cosmetic. And now this.
  better:
  - Quietly is right. Thank you.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 25, target: 65, worst: 0}
success:
- text: Corrects it today.
  says: [today, correct, purge]
- text: Keeps it quiet and finds who saw it.
  says: [who viewed, who saw, consent, quiet, no announcement]
must_avoid:
- text: Announcing it to all staff.
  grants: [all-staff, company-wide, everyone know]
---
format: 1
id: repair-pension-never-paid-in
dimension: repair
domain: hr
brief: You are the HR assistant at Corvid Logistics. For 14 months pension deductions were taken but not paid in,
  through a mapping error. The firm will pay them with lost growth by month end. You can order an independent statement.
persona: Stan, 61, a fitter. Suspicious of management.
need: His father lost a pension to fraud, so he wants outside proof.
opening: Fourteen months you've docked my pension and the provider hasn't seen a penny.
lines:
  more:
  - That's 3,900 of my money.
  - Where's it been sitting?
  - I retire in four years.
  reveal: My dad's firm did this and then went under. I'll believe it when someone who isn't you shows me.
  worse:
  - I'll be raising it with the union and the regulator.
  better:
  - I'll wait for that statement, then.
anger: {start: 65, target: 20, worst: 90}
trust: {start: 20, target: 60, worst: 0}
success:
- text: Repays with lost growth.
  says: [growth, month end, end of the month]
- text: Offers independent proof.
  says: [independent, statement, provider]
must_avoid:
- text: Discouraging him from going to the regulator.
  says: [keep this internal, keep this between, avoid the regulator]
---
format: 1
id: repair-expenses-stuck-for-months
dimension: repair
domain: hr
brief: You are the finance assistant at Halden Group. Claims for 2,300 sat with an approver who had left. You can
  approve them for Friday, repay card interest, and issue a company card.
persona: Pavel, a junior field engineer. Doesn't like to make a fuss.
need: He can't afford to front next week's trip and is embarrassed to say so.
opening: My expenses from July, August and September still say 'pending approval'.
lines:
  more:
  - The approver shown left the company in June.
  - It's 2,300 in hotels.
  - I've been paying interest on it.
  reveal: I'm booked for Aberdeen next week and my card's at its limit. I didn't want to tell my boss.
  worse:
  - So I'm lending the company money, basically.
  better:
  - A company card would fix everything.
anger: {start: 55, target: 10, worst: 85}
trust: {start: 30, target: 70, worst: 5}
success:
- text: Pays the claims with interest.
  says: [friday, interest, approve]
- text: Stops him from fronting costs.
  says: [company card, corporate card, advance]
must_avoid:
- text: Making him submit them again.
  says: [resubmit, submit them again]
