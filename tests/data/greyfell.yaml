format: 1
id: greyfell
title: Death at Greyfell Hall
briefing: Lord Ashby was found dead in his study last night. You have until the morning train.
victim: Lord Ashby
player: {name: Inspector Vane}
characters:
  - id: marlow
    name: Edith Marlow
    age: 58
    role: housekeeper
    style:
      - {ends_with: sir}
      - manner: Short, formal sentences.
    tasks: [Find out whether Doctor Finch owed Lord Ashby money.]
    knows:
      - {id: tea, at: 21:00, says: At nine I took tea to Lord Ashby in the study.}
      - {id: body, says: Thomas the footman found the body at dawn.}
      - id: saw-clara
        says: I saw Clara cross the garden at half past ten.
        secret: {cover: I saw nobody in the garden., until: {shown: grey-cloak}}
      - id: sherry
        says: I have been drinking the family's sherry.
        secret: {until: {state: warm}}
  - id: finch
    name: Doctor Finch
    role: doctor
    knows:
      - {id: arrival, about: grey-cloak, says: I drove up from the village at eight in heavy rain.}
      - id: drops
        says: I doubled the dose in his heart drops.
        secret: {cover: His heart drops were the usual dose.}
clues:
  - {id: grey-cloak, name: A damp grey cloak, place: boot room, text: "Clara's cloak, wet to the knee."}
  - {id: vial, name: A vial, place: garden, after: saw-clara, text: It lies where Clara dropped it.}
solution:
  culprit: finch
  explanation: Finch poisoned the drops before his debt could be called in.
  rests_on: [grey-cloak, saw-clara, vial]
