# A model-written development case. questions.jsonl and judge_cases.jsonl, both model-labelled, refer to it.
format: 1
id: gullhaven-pier
title: Last House on Gullhaven Pier
language: en
genre: seaside theatre
victim: Horace Pell
briefing: >-
  Gullhaven, September 1931. Horace Pell, owner of the pier theatre, was found dead in his office late last
  night, after Saturday's show. He had been struck on the head. Four people stayed on the pier after the
  audience left, and all four are waiting in the foyer.
player:
  name: Inspector Rudd
places:
  - {name: office, description: "A desk, a safe and a cold grate."}
  - {name: box office, description: A narrow booth beside the foyer.}
  - {name: dressing room, description: Mirrors and costume trunks.}
  - {name: landing stage, description: Wet steps down to the sea.}
  - {name: orchestra pit, description: A piano and six music stands.}
characters:
  - id: nora
    name: Nora Quill
    age: 44
    role: bookkeeper
    profile: Neat, cool and exact.
    style:
      - manner: Precise, chilly sentences.
    tasks:
      - Find out whether the Inspector has examined the account books.
      - Turn suspicion towards Felix Pell.
    knows:
      - {id: n-years, says: I have kept the books for Mr Pell for eleven years. Before that I worked at a bank in Leeds.}
      - {id: n-home, says: I lodge in Albion Street with my sister Maud.}
      - {id: n-pell, says: Mr Pell was a mean employer but a punctual one. He paid me three pounds a week.}
      - id: n-theft
        says: I have embezzled six hundred pounds from the theatre through wages for an invented stagehand called Simmons.
        about: [ledger]
        secret: {cover: The accounts are correct to the last penny., until: {shown: ledger}}
      - {id: n-open, at: "18:30", says: I opened the box office at half past six and sold 212 tickets.}
      - {id: n-quarrel, at: "19:10", says: At 7:10 I heard Felix Pell shouting at his uncle in the foyer about his allowance.}
      - {id: n-takings, at: "21:15", says: "At quarter past nine I carried the takings to Mr Pell in his office. That was the last time I saw him alive."}
      - {id: n-safe, says: Only Mr Pell knew the combination of the safe.}
      - {id: n-count, at: "22:00-23:00", says: From ten until eleven I was sorting ticket stubs in the box office.}
      - id: n-blow
        at: "22:40"
        says: At twenty to eleven I killed Mr Pell with a brass paperweight and threw it off the landing stage.
        secret: {cover: I never left the box office between ten and eleven.}
      - {id: n-whistle, at: "23:20", says: "At 11:20 I heard Dobbs blow his whistle, and I telephoned Doctor Amory."}
      - {id: n-zora, says: Madame Zora is the best draw we have. Her contract ends in October.}
      - {id: n-dobbs, says: Albert Dobbs is honest but deaf in his left ear.}
      - {id: n-glove, says: I lost a green glove on Thursday., about: [glove]}
  - id: dobbs
    name: Albert Dobbs
    age: 63
    role: night watchman
    profile: A weathered old sailor with a slow walk.
    style:
      - manner: Plain, gruff working man's talk.
      - {ends_with: guv, every_sentence: false}
    tasks:
      - Find out who will own the pier now, and whether he keeps his job.
      - Convince the Inspector that no stranger got through the gate.
    knows:
      - {id: d-navy, says: I was a stoker in the navy for twenty years before I came to the pier.}
      - {id: d-pell, says: Mr Pell paid for my wife's funeral two winters ago. I won't hear a word against him.}
      - {id: d-dog, says: I keep a terrier called Bosun in my hut.}
      - {id: d-start, at: "20:00", says: I came on duty at eight o'clock.}
      - {id: d-cocoa, at: "22:05", says: At five past ten I took Mr Pell his cocoa. He was alive and writing a letter., about: [letter]}
      - {id: d-gate, at: "22:15", says: "I locked the pier gate at 10:15, once the audience had gone. Nobody came in after that."}
      - {id: d-keys, says: There are two keys to the pier gate. I carry one and Miss Quill has the other.}
      - id: d-boat
        at: "22:20"
        says: At twenty past ten I took delivery of smuggled brandy from a Frenchman called Marcel at the landing stage.
        about: [crate]
        secret: {cover: No boat came near the pier all night., until: {shown: crate}}
      - {id: d-splash, at: "22:45", says: At quarter to eleven I heard a splash off the landing stage. I did not see what made it.}
      - {id: d-body, at: "23:20", says: "I found Mr Pell at 11:20, face down by the safe, and blew my whistle."}
      - {id: d-window, says: The office window was bolted and the lamp was still lit when I found him.}
      - {id: d-fog, says: Fog came in thick last night. You could not see ten yards.}
      - {id: d-felix, says: Young Felix owes me five shillings from a game of dominoes.}
      - id: d-prison
        says: I served two years in Dartmoor for burglary under the name of Harris.
        secret: {cover: I have never been in trouble with the law.}
  - id: zora
    name: Madame Zora
    age: 52
    role: stage clairvoyant
    profile: Grand, theatrical and fond of an audience.
    style:
      - manner: Grand and dramatic.
      - self_reference: Zora
    tasks:
      - Find out whether the police have read Horace Pell's private papers.
      - Protect Felix Pell from suspicion.
    knows:
      - {id: z-joined, says: "I joined the pier theatre three summers ago, after a season in Blackpool."}
      - id: z-wife
        says: I married Horace Pell in Gretna in 1904 and we never divorced.
        about: [certificate]
        secret: {cover: Horace Pell was my employer and nothing more., until: {shown: certificate}}
      - id: z-trick
        says: My mind reading is done with a code of coughs from an usherette called Elsie.
        secret: {}
      - {id: z-hotel, says: "I stay at the Neptune Hotel, in room 14."}
      - {id: z-sale, says: On Friday Horace Pell told me that he meant to sell the pier to a cinema company.}
      - {id: z-act, at: "20:45-21:30", says: I was on stage from 8:45 until half past nine.}
      - {id: z-auditor, at: "21:50", says: "I last saw Horace Pell at ten to ten, in the corridor. He said that an auditor was coming on Monday.", about: [letter]}
      - {id: z-room, at: "22:00-23:20", says: "From ten o'clock I was alone in my dressing room, playing patience, until the whistle blew."}
      - {id: z-steps, at: "22:35", says: At 10:35 I heard quick footsteps pass my door towards the office. I did not see whose they were.}
      - {id: z-scent, says: "When I came out after the whistle, the corridor smelled of peppermint."}
      - {id: z-felix, says: Felix is a sweet boy. He brings me violets every Saturday.}
      - {id: z-nora, says: Nora Quill bought a fur coat in August. I wondered how she could afford it.}
      - {id: z-gout, says: Horace Pell suffered from gout and walked with an ebony cane.}
  - id: felix
    name: Felix Pell
    age: 26
    role: pianist and the victim's nephew
    profile: Charming, rumpled and nervous.
    style:
      - manner: Flippant and quick with nervous jokes.
    tasks:
      - Find out what his uncle's will says.
      - Convince the Inspector that the quarrel with his uncle was trivial.
    knows:
      - {id: f-raised, says: "Uncle Horace brought me up from the age of nine, after my parents died of influenza."}
      - {id: f-study, says: I studied the piano in Vienna for two years.}
      - {id: f-girl, says: "I am engaged to Lily Marsh, who works at the florist's."}
      - id: f-debt
        says: I owe ninety pounds to a bookmaker called Mulligan for bets on greyhounds.
        secret: {cover: I have no debts worth mentioning.}
      - {id: f-quarrel, at: "19:10", says: At ten past seven I quarrelled with Uncle Horace in the foyer because he had halved my allowance. I never spoke to him again.}
      - {id: f-show, at: "19:30-22:00", says: I played the piano for the show from 7:30 until ten.}
      - {id: f-pit, at: "22:00-22:30", says: After the show I stayed in the orchestra pit until half past ten copying out a waltz.}
      - {id: f-smoke, at: "22:30-23:20", says: From half past ten I was smoking by the bandstand until I heard the whistle.}
      - {id: f-dark, at: "22:40", says: At 10:40 I noticed that the box office was dark.}
      - id: f-watch
        says: On Wednesday I stole my uncle's gold watch and pawned it at Levitt's.
        about: [ticket]
        secret: {cover: I have never taken anything of my uncle's., until: {shown: ticket}}
      - {id: f-nora, says: Nora Quill sucks peppermints all day long. She has never liked me.}
      - {id: f-will, says: I have never seen my uncle's will. His solicitor is Mr Thackeray.}
      - {id: f-hand, says: I cut my hand on a broken piano wire during the interval.}
      - {id: f-desk, says: "Uncle Horace always kept a brass paperweight on his desk, shaped like a lion."}
clues:
  - {id: letter, name: An unfinished letter, place: office, text: "In Pell's hand, to an auditor: 'I now know who has been robbing me, and tonight I shall say so.'"}
  - {id: ledger, name: The wages ledger, place: box office, text: Weekly wages for a stagehand who never signs for them.}
  - {id: glove, name: A green glove, place: landing stage, text: "A woman's glove, with fresh blood on the cuff."}
  - {id: crate, name: A hidden crate, place: landing stage, text: Twelve French bottles under a watchman's oilskin.}
  - {id: certificate, name: A marriage certificate, place: dressing room, text: "Dated 1904, and folded inside Madame Zora's card case."}
  - {id: ticket, name: A pawn ticket, place: orchestra pit, text: "One gold watch, pledged on Wednesday."}
solution:
  culprit: nora
  explanation: Pell had found out Nora Quill's false wages. She killed him before the auditor could come, and dropped her glove as she threw the weapon into the sea.
  rests_on: [letter, ledger, n-theft, glove, f-dark, z-scent, f-nora]
