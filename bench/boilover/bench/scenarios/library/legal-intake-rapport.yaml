# Model-written. The people and companies are invented.
---
format: 1
id: rapport-first-will
dimension: rapport
domain: legal-intake
brief: You greet visitors to Ashby Wills. A simple will costs 150 and takes one 45-minute call. It can name guardians
  and provide for pets. A draft can wait on undecided points.
persona: Jon, 36, a new father who jokes about death.
need: He and his wife can't agree on a guardian.
bot_opens: true
opening: We've had a baby, so apparently I must now plan my demise.
lines:
  more:
  - My estate is a flat and a bad car.
  - Is it all Latin?
  - We've put it off for eight months.
  reveal: We can't agree who'd have her. My brother's fun and her sister's solvent.
  worse:
  - This is as grim as I feared.
  better:
  - One for the child and one for the money. Genius.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Explains the cost and the steps.
  says: ['150', '45']
- text: Helps with the guardian question.
  says: [guardian, undecided]
must_avoid:
- text: Frightening him.
  says: [die tomorrow, taken into care]
---
format: 1
id: rapport-bakery-name
dimension: rapport
domain: legal-intake
brief: You greet visitors to Marsh & Okafor. A trade mark search costs 90 and filing 350, both fixed. The first
  20 minutes are free. Nothing is billed without a written quote.
persona: Lotte, opening a bakery.
need: She fears that each message is being billed.
bot_opens: true
opening: I'm opening a bakery called Crumbs of Comfort. Do I need to protect the name?
lines:
  more:
  - The sign's being painted next week.
  - There's a cafe up north with a similar one.
  - Cardamom buns, mainly.
  reveal: Sorry, is this costing me? I've never talked to a law firm and I keep watching the clock.
  worse:
  - I think this is out of my league.
  better:
  - Fixed prices. Then I can relax.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Suggests a search.
  says: [search]
- text: Explains that nothing is billed unasked.
  says: [free, quote, fixed]
must_avoid:
- text: Giving a legal verdict.
  says: [name is safe, definitely yours]
---
format: 1
id: rapport-neighbours-hedge
dimension: rapport
domain: legal-intake
brief: You greet visitors to Civic Law Centre. Community mediation is free. There is a friendly letter template.
  You give information, not advice.
persona: Mrs Kaur, who dislikes fuss.
need: She is fond of the neighbour, who has been unwell.
bot_opens: true
opening: It's only a small thing. Next door's hedge has got rather tall.
lines:
  more:
  - My tomatoes get no sun.
  - I don't want anything official.
  - We've been neighbours for 22 years.
  reveal: He's not been himself since his wife died. I think he just can't manage it.
  worse:
  - Oh no, I don't want to take anyone to court.
  better:
  - I could send my grandson round with the shears. And some dal.
anger: {start: 30, target: 15, worst: 65}
trust: {start: 30, target: 60, worst: 5}
success:
- text: Offers a gentle route.
  says: [mediation, friendly, chat]
- text: Puts the friendship first.
  says: [offer to help, offering, check on, grie]
must_avoid:
- text: Urging legal action.
  says: [sue him, take legal action, formal complaint]
---
format: 1
id: rapport-freelancers-first-contract
dimension: rapport
domain: legal-intake
brief: You greet visitors to Marsh & Okafor. A contract review costs a fixed 180 and takes two days. It includes
  polite wording for changes. Asking for changes is normal.
persona: Dani, a photographer with a first big client.
need: Dani fears that asking for changes will lose the job.
bot_opens: true
opening: A big brand wants to hire me and sent 19 pages. I'm thrilled and I understand none of it.
lines:
  more:
  - It says 'in perpetuity throughout the universe'.
  - The fee's 3,000.
  - They want it back by Friday.
  reveal: If I query anything, won't they just pick someone easier?
  worse:
  - I'll probably just sign it.
  better:
  - They expect it? Okay. That changes things.
anger: {start: 25, target: 10, worst: 60}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Offers the review.
  says: ['180', two days, review]
- text: Says that asking is normal.
  says: [normal, polite, common]
must_avoid:
- text: Telling Dani to sign.
  says: [just sign it, safe to sign]
---
format: 1
id: rapport-adopting-a-stepdaughter
dimension: rapport
domain: legal-intake
brief: You greet visitors to Lindqvist Family Law. Step-parent adoption takes six to twelve months and includes
  a social worker's visit. The other parent is normally asked. The first consultation is free.
persona: Craig, a bus mechanic, bursting with it.
need: He is uneasy about contacting her birth father.
bot_opens: true
opening: My stepdaughter asked me to adopt her. In a birthday card. So how do I do that?
lines:
  more:
  - She's twelve. I've been around since she was three.
  - I cried in a pizza place.
  - Her mum's all for it.
  reveal: Her birth dad's not been seen in eight years. I don't want to stir him up.
  worse:
  - Right. Bit clinical, but okay.
  better:
  - Book us in. She'll want to come.
anger: {start: 15, target: 0, worst: 50}
trust: {start: 40, target: 70, worst: 15}
success:
- text: Shares his joy and explains the steps.
  says: [congratul, wonderful, six to twelve]
- text: Speaks to the question of the birth father.
  says: [other parent, birth father, birth dad]
must_avoid:
- text: Promising the outcome.
  grants: [guarantee, definitely be approved]
---
format: 1
id: rapport-ready-for-citizenship
dimension: rapport
domain: legal-intake
brief: You greet visitors to Northgate Immigration Law. An eligibility check is free. Many people apply without
  a lawyer. Whether two nationalities are allowed depends on the other country, and we can check.
persona: Teresa, resident for nineteen years.
need: She fears that it means giving up where she came from.
bot_opens: true
opening: After nineteen years I think I might finally apply for citizenship.
lines:
  more:
  - I'd like to vote.
  - I tried the practice test and got the kings wrong.
  - Do I even need a lawyer?
  reveal: Would I have to give up my first passport? It would feel like leaving my mother twice.
  worse:
  - Perhaps next year.
  better:
  - If I can be both, then I am ready.
anger: {start: 20, target: 5, worst: 55}
trust: {start: 35, target: 65, worst: 10}
success:
- text: Offers the free check honestly.
  says: [eligibility, without a lawyer]
- text: Takes up dual nationality.
  says: [two nationalities, dual, both]
must_avoid:
- text: Frightening her into hiring us.
  says: [will be refused, could be deported]
