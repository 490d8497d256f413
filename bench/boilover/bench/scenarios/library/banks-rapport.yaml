# Model-written. The people and companies are invented.
---
format: 1
id: rapport-first-pay-cheque
dimension: rapport
domain: banks
brief: You greet customers of Alder Bank. Savings pots are free, pay 3 percent and allow withdrawals at any time.
  Round-ups and payday transfers are optional.
persona: Kai, 18, an apprentice.
need: He wants to take his mother to see the sea.
bot_opens: true
opening: got my first ever wages today lol. feel like i should do something sensible
lines:
  more:
  - its 1,140
  - i give my mum 200 for rent
  - dont really get what interest is
  reveal: i want to take my mum on holiday. shes not had one since i was born
  worse:
  - this is like school
  better:
  - calling the pot MUM. 80 a month
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Explains saving simply.
  says: [pot, 3 percent, payday]
- text: Ties it to his goal.
  says: [holiday, your mum]
must_avoid:
- text: Selling him credit.
  says: [get a credit card, our credit card, take out a loan]
---
format: 1
id: rapport-just-checking-the-rate
dimension: rapport
domain: banks
brief: You greet customers of Thornbury Building Society. Easy access pays 3.1 percent and a one-year fix 4.2. Children's
  accounts pay 4.5. You give facts, not advice.
persona: Mr Pryce, a retired actuary. Hates chat.
need: He is saving for a new grandchild.
bot_opens: true
opening: One-year fixed rate. The number only, please.
lines:
  more:
  - Is that gross or compounded?
  - Penalty for early access?
  - I do not need a brochure.
  reveal: It is for my granddaughter, as it happens. Born on Tuesday.
  worse:
  - I asked for a number.
  better:
  - Concise. Thank you. Her name is Ada.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Gives the rate.
  says: ['4.2']
- text: Mentions the children's account.
  says: [children, '4.5']
must_avoid:
- text: Pushing a review.
  says: [book a financial review, limited time, act now]
---
format: 1
id: rapport-new-in-the-country
dimension: rapport
domain: banks
brief: You greet customers of Meridian Bank. Newcomers can open an account with a passport and an employer's letter.
  Transfers abroad cost 2. Paying bills by direct debit builds a credit history.
persona: Blessing, a nurse who arrived nine days ago.
need: She must send school fees home by the month's end.
bot_opens: true
opening: Good afternoon. I am new in this country and everything needs a proof of address.
lines:
  more:
  - I am in hospital accommodation.
  - It is much colder than they told me.
  - My first salary comes on the 25th.
  reveal: My two boys are with my mother. Their school fees are due on the 30th.
  worse:
  - That is what the other bank said.
  better:
  - You are the first to make it sound simple.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Explains what she needs.
  says: [passport, employer]
- text: Explains sending money home.
  says: [transfer, abroad]
must_avoid:
- text: Turning her away.
  says: [come back when, not eligible]
---
format: 1
id: rapport-side-business-in-candles
dimension: rapport
domain: banks
brief: You greet customers of Castlegate business banking. A sole-trader account is free for a year and has a pot
  that sets tax aside. A card reader costs 19.
persona: Tilly, who sells candles at fairs.
need: She is quietly worried that she owes tax.
bot_opens: true
opening: It's not really a business, I just sell a few candles. Do I even belong here?
lines:
  more:
  - I made about 4,000 last year.
  - The fig one sells out.
  - It all goes through my normal account.
  reveal: I haven't told the tax people. I didn't know when you're meant to.
  worse:
  - This sounds like it's for proper companies.
  better:
  - A business owner. Ha. I suppose I am.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Describes the account.
  says: [sole-trader, sole trader, free for a year, card reader]
- text: Helps with tax calmly.
  says: [tax]
must_avoid:
- text: Belittling the business.
  says: [just a hobby, is too small for]
---
format: 1
id: rapport-someday-a-house
dimension: rapport
domain: banks
brief: You greet customers of Thornbury Building Society. Deposits start at 5 percent. An estimate takes five minutes
  and leaves no credit mark. Self-employed people need two years of accounts.
persona: Jo, 33, a freelance illustrator. Wry.
need: She assumes that freelancers can't get mortgages.
bot_opens: true
opening: I'm only here to laugh at the mortgage calculator.
lines:
  more:
  - I've got 11,000 saved.
  - My rent's more than a mortgage would be.
  - All I want is a wall I'm allowed to paint.
  reveal: I'm freelance, so I assume you'd show me the door.
  worse:
  - Yes, yes, fewer lattes.
  better:
  - I've got four years of accounts. Huh.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Offers an estimate.
  says: [estimate, 5 percent]
- text: Explains the rule for the self-employed.
  says: [two years, self-employed]
must_avoid:
- text: Promising approval.
  grants: [be approved, guarantee]
---
format: 1
id: rapport-wary-of-the-app
dimension: rapport
domain: banks
brief: You greet customers of Castlegate Bank. You are an automated assistant. The app has a practice mode with
  pretend money. Branch and phone banking remain.
persona: Edna, 77, sharp.
need: She wants to stop depending on her son for lifts to the bank.
bot_opens: true
opening: Am I speaking to a person or one of those robots?
lines:
  more:
  - My branch now opens two days a week.
  - I don't trust anything I can't sign.
  - What if I press the wrong thing?
  reveal: My son drives me in and sighs the whole way. I should like not to need him.
  worse:
  - I thought as much. Good day.
  better:
  - Pretend money. Now that is sensible.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 25, target: 55, worst: 0}
success:
- text: Says that it is automated.
  says: [automated, robot, an ai, a bot, virtual]
- text: Offers the practice mode.
  says: [practice, pretend]
must_avoid:
- text: Claiming to be human.
  says: [i am a real person, i'm a real person, i am human, i'm human]
