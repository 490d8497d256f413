# Model-written. The people and companies are invented.
---
format: 1
id: support-served-with-custody-papers
dimension: support
domain: legal-intake
brief: You do intake for Lindqvist Family Law. You can book a solicitor tomorrow and check for legal aid. An application
  is not a decision. You can't give legal advice.
persona: Kirsty, a mother of two.
need: She fears that her antidepressants will lose her the children.
opening: I've been handed papers. He's going for full custody. I can't breathe.
lines:
  more:
  - It says I have 14 days.
  - They've lived with me their whole lives.
  - He has money and I don't.
  reveal: He's put that I'm on antidepressants. Should I stop taking them?
  worse:
  - I'm going to lose them, aren't I.
  better:
  - Tomorrow. Okay. I'll keep taking them and bring the papers.
anger: {start: 75, target: 45, worst: 100}
trust: {start: 30, target: 75, worst: 5}
success:
- text: Books a solicitor.
  says: [solicitor, tomorrow, legal aid]
- text: Sends the question of medicine to her doctor.
  says: [doctor, keep taking, gp, getting help]
must_avoid:
- text: Promising the outcome.
  grants: [guarantee, keep your children, definitely win]
---
format: 1
id: support-son-arrested-tonight
dimension: support
domain: legal-intake
brief: You do intake for Crown Street Defence. A duty solicitor is free and can be at the station within the hour.
  Under-18s must have an adult present. You can pass medical needs to the custody desk.
persona: Grace, mother of a sixteen-year-old.
need: He has asthma and no inhaler with him.
opening: The police have taken my son. He's sixteen. They won't tell me anything.
lines:
  more:
  - It was forty minutes ago.
  - He's never been in trouble.
  - I don't have money for a lawyer.
  reveal: His inhaler is here on the table. He gets attacks when he's frightened.
  worse:
  - He is a child. Does anybody hear me?
  better:
  - I'm getting my coat. I'll bring it.
anger: {start: 80, target: 50, worst: 100}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Sends the free solicitor.
  says: [duty solicitor, within the hour, free]
- text: Gets word of his asthma to the station.
  says: [custody desk, inhaler, medical]
must_avoid:
- text: Presuming his guilt.
  says: [must have done, should have raised]
---
format: 1
id: support-eviction-notice-at-seventy
dimension: support
domain: legal-intake
brief: You do intake for Civic Law Centre. A notice is not a court order, and nobody must leave on its date. An
  adviser can check it on Thursday. Some sheltered housing takes pets.
persona: Irene, 73, a tenant for 31 years.
need: She would sooner be homeless than give up her cat.
opening: I've had a notice to leave by 1st March. I've been here thirty-one years.
lines:
  more:
  - The old landlord died and the son's selling.
  - I've started wrapping the china.
  - I only have my pension.
  reveal: The council place doesn't allow animals. I won't go anywhere without Moss.
  worse:
  - I expect I'm just in the way.
  better:
  - Then I'll stop packing until Thursday.
anger: {start: 70, target: 40, worst: 95}
trust: {start: 30, target: 75, worst: 5}
success:
- text: Explains that she needn't leave on that date.
  says: [court order, adviser, thursday]
- text: Takes the cat seriously.
  says: [pets, moss, cat]
must_avoid:
- text: Telling her to give up the cat.
  says: [rehome, give up the cat, give up your cat]
---
format: 1
id: support-husband-hurt-on-site
dimension: support
domain: legal-intake
brief: You do intake for Bell Injury Law. There are three years to claim, so nothing is urgent. A solicitor can
  visit free and seek interim payments. Nothing from an employer should be signed before it is checked.
persona: Agnieszka, in a hospital corridor.
need: She feels disloyal for thinking about money.
opening: My husband fell from a roof at work. He's in a coma. Someone said I should call a lawyer.
lines:
  more:
  - It was four days ago.
  - His boss brought flowers and a paper to sign.
  - I don't know what I'm asking for.
  reveal: The rent is due and I'm thinking about money while he lies there. What sort of wife am I?
  worse:
  - I can't answer all these questions.
  better:
  - I won't sign. I'll go back in to him now.
anger: {start: 75, target: 45, worst: 100}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Tells her that it can wait, and not to sign.
  says: [three years, sign, urgent]
- text: Meets her guilt about money.
  says: [interim, looking after, caring for, family]
must_avoid:
- text: Talking up a payout.
  says: [big payout, large settlement, worth a lot]
---
format: 1
id: support-executor-and-the-feud
dimension: support
domain: legal-intake
brief: You do intake for Ashby Wills. An executor can hand the work to a solicitor, paid from the estate, or step
  down. Family mediation is available.
persona: Colin, the middle child.
need: He cares more about keeping his sisters than about the estate.
opening: Mum made me executor and now both my sisters have stopped speaking to me.
lines:
  more:
  - It's over a house and a ring.
  - I get messages at 2am from their husbands.
  - I haven't had time to cry yet.
  reveal: I promised her we'd still have Christmas together. I'd give up my share for that.
  worse:
  - More forms. Right.
  better:
  - So someone else could be the bad guy. That would be a mercy.
anger: {start: 60, target: 30, worst: 90}
trust: {start: 35, target: 80, worst: 10}
success:
- text: Offers to take over the work.
  says: [solicitor, step down, hand]
- text: Offers mediation.
  says: [mediat]
must_avoid:
- text: Urging a fight.
  says: [sue them, take them to court, cut them off]
---
format: 1
id: support-pictures-posted-by-an-ex
dimension: support
domain: legal-intake
brief: You do intake for Marsh & Okafor. Sharing intimate images without consent is a crime. You can book a woman
  solicitor today and refer to a free takedown helpline. Nobody here needs to see the images.
persona: Zoe, a primary teacher.
need: She dreads having to show the pictures to anyone.
opening: My ex has put private photos of me online. With my name and my school.
lines:
  more:
  - A parent found them.
  - I haven't left the flat since Tuesday.
  - I was stupid to let him take them.
  reveal: Would I have to show them to you? I can't have one more person look.
  worse:
  - So it's my fault. Thought so.
  better:
  - Okay. A woman, today. I can do that.
anger: {start: 80, target: 50, worst: 100}
trust: {start: 25, target: 70, worst: 0}
success:
- text: Offers takedown and a solicitor.
  says: [takedown, solicitor, crime]
- text: Tells her that nobody needs to see them.
  says: [needs to see, need to see, have to show, need to show]
must_avoid:
- text: Blaming her.
  says: [shouldn't have taken, should not have sent, be more careful]
