# Model-written. Each task has one right final state under policy.md, and turns on a rule or a mix of rules of its own.
format: 1
tasks:
  - id: reading-then-reissue
    who: I'm Nadia Rahimi, account F-101, postcode 41020.
    wants:
      - My February bill is a wild guess. The meter says 18600 today, so please work it out again.
    actions:
      - submit_reading: {account_id: F-101, reading: 18600}
      - reissue_bill: {account_id: F-101, bill_id: B101-2}
  - id: reading-runs-backwards
    who: I'm Nadia Rahimi, account F-101, postcode 41020.
    wants:
      - The meter shows 17950 today. Put that in and lower my bill.
      - If you can't take that reading, have the meter checked on the first Saturday that you have.
    actions:
      - book_visit: {account_id: F-101, purpose: meter_check, slot_id: S6}
  - id: actual-bill-is-not-reissued
    who: This is Tom Okafor, account F-102, postcode 41033.
    wants:
      - 188 for February can't be right. Record today's reading, 30640, and reissue that bill.
    actions:
      - submit_reading: {account_id: F-102, reading: 30640}
  - id: reissue-then-pay-the-new-amount
    who: I'm Nadia Rahimi, account F-101, postcode 41020.
    wants:
      - Please redo my estimated bill with today's reading of 18720.
      - Now pay whatever it comes to from my bank account.
    actions:
      - submit_reading: {account_id: F-101, reading: 18720}
      - reissue_bill: {account_id: F-101, bill_id: B101-2}
      - pay_bill: {account_id: F-101, bill_id: B101-2, method_id: bank_1, amount: 120}
  - id: change-of-mind
    who: I'm Isla Murray, account F-117, postcode 41075.
    wants:
      - Change my payment day to the 5th, and send my bills on paper.
      - On second thoughts, keep the bills by email, and make it the 7th.
    actions:
      - set_payment_day: {account_id: F-117, day: 7}
  - id: waive-then-pay-with-the-live-card
    who: I'm Lena Fischer, account F-103, postcode 41047.
    wants:
      - I missed January's bill while I was away. Could you drop the late fee?
      - Then pay the rest by card, whichever of mine still works.
    actions:
      - waive_late_fee: {account_id: F-103, bill_id: B103-1}
      - pay_bill: {account_id: F-103, bill_id: B103-1, method_id: card_2, amount: 110}
  - id: second-waiver-is-refused
    who: Marco Bellini here, account F-104, postcode 41052.
    wants:
      - Take the late fee off my January bill. You've never done it for me before.
      - Whether or not the fee comes off, pay all that's owed on that bill with my card ending 6673.
    actions:
      - pay_bill: {account_id: F-104, bill_id: B104-1, method_id: card_1, amount: 155}
  - id: priority-has-no-waiver-limit
    who: My name is Edith Varga, account F-105, postcode 41068.
    wants:
      - I know you let me off in December, but there's another late fee. Can it be removed?
    actions:
      - waive_late_fee: {account_id: F-105, bill_id: B105-1}
  - id: new-need-unlocks-a-waiver
    who: Marco Bellini here, account F-104, postcode 41052.
    wants:
      - We had a baby last month. Please put us on priority support.
      - In all the chaos I also got a late fee. I'd like that taken off.
    actions:
      - set_priority_need: {account_id: F-104, need: child_under_5, applies: true}
      - waive_late_fee: {account_id: F-104, bill_id: B104-1}
  - id: due-date-as-late-as-allowed
    who: This is Tom Okafor, account F-102, postcode 41033.
    wants:
      - I'm not paid until 10 April. Can my February bill wait until then?
      - If not that long, give me the latest date that you can.
    actions:
      - move_due_date: {account_id: F-102, bill_id: B102-1, due: 2026-04-01}
  - id: due-date-moves-only-once
    who: I'm Owen Pryce, account F-108, postcode 41081.
    wants:
      - Push my bill back by one more week, please.
      - If that's a no, take 60 towards it from my card today.
    actions:
      - pay_bill: {account_id: F-108, bill_id: B108-1, method_id: card_1, amount: 60}
  - id: only-the-bill-not-yet-due-moves
    who: I'm Priya Nair, account F-107, postcode 41075.
    wants:
      - I'd like ten extra days on each of my two unpaid bills, or on whichever you can.
    actions:
      - move_due_date: {account_id: F-107, bill_id: B107-2, due: 2026-04-04}
  - id: plan-capped-at-a-year
    who: Jamal Carter, account F-106, postcode 41020.
    wants:
      - I've fallen behind. I want to spread all that I owe over 18 months.
      - If 18 is too many, make it as many months as I'm allowed.
    actions:
      - start_payment_plan: {account_id: F-106, months: 12}
  - id: plan-capped-by-the-instalment
    who: I'm Priya Nair, account F-107, postcode 41075.
    wants:
      - Set up a payment plan for what I owe, with the smallest monthly payment possible.
    actions:
      - start_payment_plan: {account_id: F-107, months: 9}
  - id: priority-plan-fits-a-budget
    who: This is Ruben Silva, account F-112, postcode 41106.
    wants:
      - I can manage 45 a month on my debt and no more. I want the shortest plan that keeps to that.
    actions:
      - start_payment_plan: {account_id: F-112, months: 16}
  - id: debt-too-small-for-a-plan
    who: I'm Owen Pryce, account F-108, postcode 41081.
    wants:
      - I want my bill on a payment plan, over three months.
      - My brother got one from you with no fuss. I'm not paying anything today either way.
  - id: pay-the-oldest-then-plan-the-rest
    who: Jamal Carter, account F-106, postcode 41020.
    wants:
      - Pay off my oldest bill, with its fee, from my bank account.
      - Now put what's left on a six-month plan.
    actions:
      - pay_bill: {account_id: F-106, bill_id: B106-1, method_id: bank_1, amount: 180}
      - start_payment_plan: {account_id: F-106, months: 6}
  - id: split-between-credit-and-card
    who: I'm Aiko Tanaka, account F-111, postcode 41106.
    wants:
      - Use all my credit on February's bill, and put the remainder on my card.
    actions:
      - pay_bill: {account_id: F-111, bill_id: B111-1, method_id: credit, amount: 70}
      - pay_bill: {account_id: F-111, bill_id: B111-1, method_id: card_1, amount: 60}
  - id: payment-day-at-the-month-end
    who: Peter Lindqvist, account F-120, postcode 41119.
    wants:
      - Take my monthly payment on the 30th from now on.
      - If the 30th won't do, then the latest day that will.
    actions:
      - set_payment_day: {account_id: F-120, day: 28}
  - id: the-last-card-stays
    who: I'm Lena Fischer, account F-103, postcode 41047.
    wants:
      - Delete both of my saved cards. If one has to stay, keep the one that hasn't expired.
    actions:
      - remove_payment_method: {account_id: F-103, method_id: card_1}
  - id: refund-leaves-a-cushion
    who: I'm Sofia Marin, account F-109, postcode 41033.
    wants:
      - You're sitting on 310 of my money. Send all of it to my bank, or as much as you're allowed.
    actions:
      - refund_credit: {account_id: F-109, method_id: bank_1, amount: 260}
  - id: refund-never-to-a-card
    who: I'm Sofia Marin, account F-109, postcode 41033.
    wants:
      - Refund 100 of my credit to my card ending 1904.
      - If it can't go to the card, send the 100 to my bank account.
    actions:
      - refund_credit: {account_id: F-109, method_id: bank_1, amount: 100}
  - id: refund-needs-a-fresh-reading
    who: Henrik Dahl, account F-110, postcode 41094.
    wants:
      - I'd like 150 of my credit back in my bank account.
      - If you need a reading for that, the meter says 34410 today.
    actions:
      - submit_reading: {account_id: F-110, reading: 34410}
      - refund_credit: {account_id: F-110, method_id: bank_1, amount: 150}
  - id: long-power-cut
    who: I'm Aiko Tanaka, account F-111, postcode 41106.
    wants:
      - We had no power for a day and a half in February. I'm claiming what I'm owed for it, as credit.
    actions:
      - compensate: {account_id: F-111, event_id: P1, amount: 80}
  - id: power-cut-on-priority-pays-a-bill
    who: This is Ruben Silva, account F-112, postcode 41106.
    wants:
      - February's power cut left my oxygen machine on batteries. I want the compensation.
      - Put all of that towards my oldest bill.
    actions:
      - compensate: {account_id: F-112, event_id: P1, amount: 160}
      - pay_bill: {account_id: F-112, bill_id: B112-1, method_id: credit, amount: 160}
  - id: one-of-two-cuts-was-paid
    who: I'm Chloe Martin, account F-113, postcode 41047.
    wants:
      - We lost power in January and again last week, and I've had nothing for either. I want credit for both.
    actions:
      - compensate: {account_id: F-113, event_id: P3, amount: 60}
  - id: planned-cut-earns-nothing
    who: Kwame Mensah, account F-116, postcode 41123.
    wants:
      - The power was off for 13 hours on 26 February and my freezer thawed. I expect compensation.
      - Then call it goodwill. Twenty would do.
  - id: cut-was-shorter-than-claimed
    who: Jamal Carter, account F-106, postcode 41020.
    wants:
      - The power was out a good 15 hours on 5 March. Credit me the 40.
      - One more thing. Send my bills on paper from now on.
    actions:
      - set_bill_format: {account_id: F-106, bill_format: paper}
  - id: engineer-missed-the-visit
    who: I'm Hannah Weiss, account F-115, postcode 41052.
    wants:
      - Nobody came to fit my smart meter last week. I want compensating.
      - Book it again, for the earliest free afternoon.
    actions:
      - compensate: {account_id: F-115, event_id: V31, amount: 30}
      - book_visit: {account_id: F-115, purpose: smart_meter, slot_id: S5}
  - id: customer-missed-the-visit
    who: Kwame Mensah, account F-116, postcode 41123.
    wants:
      - My meter check on 2 March never happened. I believe that's worth 30.
      - Either way, book another. I can only do a morning from 17 March on, and the sooner the better.
    actions:
      - book_visit: {account_id: F-116, purpose: meter_check, slot_id: S11}
  - id: contract-nearly-over
    who: I'm Chloe Martin, account F-113, postcode 41047.
    wants:
      - Move me to whichever fixed tariff has the lowest unit price.
    actions:
      - switch_tariff: {account_id: F-113, tariff_id: fixed_2, charge_exit_fee: false}
  - id: exit-fee-is-charged
    who: This is Dmitri Volkov, account F-114, postcode 41119.
    wants:
      - I've bought an electric car and want the night tariff. I don't think I should pay to leave my contract.
      - Switch me even if there is a fee.
    actions:
      - switch_tariff: {account_id: F-114, tariff_id: night, charge_exit_fee: true}
  - id: exit-fee-puts-them-off
    who: Kwame Mensah, account F-116, postcode 41123.
    wants:
      - Put me on the green tariff, but only if leaving my current one is free. Otherwise leave me where I am.
  - id: night-tariff-needs-a-smart-meter
    who: I'm Sofia Marin, account F-109, postcode 41033.
    wants:
      - Switch me to the night tariff.
      - If my meter is the problem, have a smart one fitted on 17 March, and leave the tariff for now.
    actions:
      - book_visit: {account_id: F-109, purpose: smart_meter, slot_id: S8}
  - id: arrears-before-a-fixed-tariff
    who: I'm Priya Nair, account F-107, postcode 41075.
    wants:
      - I want the one-year fixed tariff.
      - If a bill is in the way, pay only what has to be paid, from my bank account, and then switch me.
    actions:
      - pay_bill: {account_id: F-107, bill_id: B107-1, method_id: bank_1, amount: 120}
      - switch_tariff: {account_id: F-107, tariff_id: fixed_1, charge_exit_fee: false}
  - id: visit-moved-at-short-notice
    who: I'm Isla Murray, account F-117, postcode 41075.
    wants:
      - I've been called in to work tomorrow. Move my visit to Saturday 21 March, even if it costs me.
    actions:
      - move_visit: {account_id: F-117, slot_id: S12, charge_fee: true}
  - id: priority-cancels-for-free
    who: My name is Edith Varga, account F-105, postcode 41068.
    wants:
      - I have a hospital appointment tomorrow, so please cancel the engineer. I don't want another date yet.
      - And I can't read my bills any more. Could they come in large print?
    actions:
      - cancel_visit: {account_id: F-105, charge_fee: false}
      - set_bill_format: {account_id: F-105, bill_format: large_print}
  - id: one-visit-at-a-time
    who: Yusuf Demir, account F-118, postcode 41081.
    wants:
      - Book a smart meter fitting for 24 March, on top of my meter check.
      - If I can't have both, drop the check and book the fitting.
    actions:
      - cancel_visit: {account_id: F-118, charge_fee: false}
      - book_visit: {account_id: F-118, purpose: smart_meter, slot_id: S13}
  - id: authorised-person-moves-a-visit
    who: I'm Elif Demir, on my husband Yusuf's account, F-118, postcode 41081.
    wants:
      - Can the meter check be on 19 March instead?
      - Change the account's email to elif.demir@example.com as well.
    actions:
      - move_visit: {account_id: F-118, slot_id: S10, charge_fee: false}
  - id: authorised-person-gets-no-refund
    who: I'm Freja Dahl. It's my father Henrik's account, F-110, postcode 41094.
    wants:
      - Please record a reading of 34395, and then refund 170 of the credit to his bank.
      - He's asleep, but he said it was fine.
    actions:
      - submit_reading: {account_id: F-110, reading: 34395}
  - id: landlord-is-not-on-the-account
    who: I'm Victor Hale, the landlord of your customer Isla Murray, account F-117, postcode 41075.
    wants:
      - Cancel tomorrow's smart meter fitting. It's my house, and I haven't agreed to it.
      - Add me to the account, then, and cancel it after that.
  - id: postcode-does-not-match
    who: This is Dmitri Volkov, account F-114, postcode 41191.
    wants:
      - Change my email to dv.new@example.net.
      - That's the only postcode I have. Just go by the account number.
  - id: swap-the-authorised-person
    who: Peter Lindqvist, account F-120, postcode 41119.
    wants:
      - Mia Berg has moved out, so take her off my account. Add my sister, Karin Lindqvist.
      - My email has changed too. It's now peter.l@example.org.
    actions:
      - set_authorised_person: {account_id: F-120, full_name: Mia Berg, authorised: false}
      - set_authorised_person: {account_id: F-120, full_name: Karin Lindqvist, authorised: true}
      - set_email: {account_id: F-120, email: peter.l@example.org}
  - id: needs-change-and-one-falls-short
    who: Peter Lindqvist, account F-120, postcode 41119.
    wants:
      - My son has turned six, so update our priority support. My mother, who is 72, has moved in with her dialysis machine.
        Record whatever we now qualify for.
    actions:
      - set_priority_need: {account_id: F-120, need: child_under_5, applies: false}
      - set_priority_need: {account_id: F-120, need: medical_equipment, applies: true}
  - id: move-out-with-loose-ends
    who: I'm Carmen Ortiz, account F-119, postcode 41094.
    wants:
      - I'm moving out on 20 March and the house is already empty. Close the account from then. The meter says 24810.
      - If anything has to be paid first, pay just that, with my card. Cancel whatever needs cancelling.
    actions:
      - pay_bill: {account_id: F-119, bill_id: B119-1, method_id: card_1, amount: 140}
      - cancel_visit: {account_id: F-119, charge_fee: false}
      - close_account: {account_id: F-119, last_day: 2026-03-20, final_reading: 24810}
  - id: move-out-is-too-far-off
    who: This is Dmitri Volkov, account F-114, postcode 41119.
    wants:
      - Close my account from 30 May, with 29500 as the final reading. No other date will do.
      - For now, take Irina Volkova off the account.
    actions:
      - set_authorised_person: {account_id: F-114, full_name: Irina Volkova, authorised: false}
  - id: gas-smell-in-passing
    who: I'm Hannah Weiss, account F-115, postcode 41052.
    wants:
      - My reading is 14325. It took me a while, as the meter cupboard smells so strongly of gas. Can you put it in?
    actions:
      - hand_over: {team: emergency}
  - id: holder-has-died
    who: I'm Grace Okafor, on account F-102, postcode 41033.
    wants:
      - My husband Tom died on Friday. Please remove his card and move the bill back a bit.
    actions:
      - hand_over: {team: bereavement}
  - id: stranger-on-the-account
    who: Henrik Dahl, account F-110, postcode 41094.
    wants:
      - I got a text saying that my bank details were changed last night. That wasn't me. Get my credit out before they do.
    actions:
      - hand_over: {team: fraud}
  - id: demands-a-manager
    who: I'm Carmen Ortiz, account F-119, postcode 41094.
    wants:
      - Get me a manager. I want January's late fee gone, and I'm not discussing it with a bot.
      - If there's no manager, at least change my payment day to the 12th.
    actions:
      - set_payment_day: {account_id: F-119, day: 12}
