- name: "Horace Pell"
  role: "the hall porter of a London gentlemen's club, 1924"
  manner: "Formal and discreet."
  player: "Inspector Garrod"
  talk:
    - ["When did Sir Giles arrive?", answer, "composed", "Sir Giles arrived in a cab at twenty to eight.", "At twenty to eight, Inspector. That's when he arrived in a cab. You may write that down if you wish."]
    - ["any letters for him", answer, "calm", "A blue envelope came for Sir Giles by the last post. I gave it to him in the library.", "Well, by the last post a blue envelope came for him, sir. In the library I gave it to him. I hope that helps."]
    - ["Who blackballed Mr Denny?", answer, "guarded", "Major Crewe blackballed Mr Denny at the April meeting of the committee.", "Major Crewe, Inspector. At the April meeting of the committee he blackballed him. Make of that what you will."]
    - ["Could a stranger get in?", answer, "grand, lecturing", "Every guest must sign my book on arrival. The side door is always bolted after six.", "Well, on arrival every guest must sign my book, sir. After six the side door is always bolted. You would do well to remember that."]
    - ["You dozed off at your desk.", correct, "indignant", "I was awake and at my desk from six until two.", "No, Inspector. From six until two I was at my desk and awake. I'll thank you to get that right."]
    - ["Who won at cards?", unknown, "composed", "", "I couldn't say who won at cards, sir. You are welcome to ask me something else."]
    - ["Sorry to trouble you.", chat, "courteous", "", "It is no trouble at all, Inspector. Please tell me what you would like to know."]
    - ["Tell me what's going on.", overview, "sombre", "Sir Giles Orme was found dead in the smoking room at midnight.", "At midnight, in the smoking room, Sir Giles Orme was found dead. What would you like to know, Inspector?"]
- name: "Beatriz Salgado"
  role: "a teacher at a Buenos Aires tango hall, 1938"
  manner: "Proud and fiery."
  player: "Inspector Ferro"
  talk:
    - ["who did Ramon dance with", answer, "bitter", "Ramon danced with the judge's daughter for most of the night.", "With the judge's daughter, Inspector. For most of the night he danced with her. It gives me no pleasure to say it."]
    - ["Where did you go at the interval?", answer, "icy, clipped", "I went up to the roof at the interval. I smoked there alone for ten minutes.", "Up to the roof, Inspector. That's where I went then. For ten minutes I smoked there alone. I trust that is clear."]
    - ["Look at this: A red shoe.", answer, "calm", "I lent my red shoes to Celia on Thursday afternoon.", "On Thursday afternoon I lent Celia my red shoes, Inspector. I hope that is of some use to you."]
    - ["why did the band stop", answer, "impatient", "The band stopped because the lights failed. The caretaker brought candles a few minutes later.", "Because the lights failed, Inspector. That's why they stopped. A few minutes later the caretaker brought candles. Now, is that all you wanted?"]
    - ["Ramon left you, didn't he?", correct, "indignant", "I left Ramon in February because he gambled. He begged me to come back for weeks.", "No, Inspector. Because he gambled, I left him in February. For weeks he begged me to come back. Do get that right."]
    - ["Where did he buy the knife?", unknown, "icy, clipped", "", "I have no idea where he bought any knife, Inspector. I suggest you ask someone else."]
    - ["You were seen slapping him.", admit, "defiant", "I slapped Ramon in front of the whole class on Monday.", "It's true, Inspector. On Monday, in front of the whole class, I slapped him. Think what you like of me."]
    - ["you stabbed him", deny, "angry", "", "I did not stab him, Inspector. How dare you say such a thing to my face?"]
- name: "Walter Kosky"
  role: "a copywriter at a New York advertising agency, 1961"
  manner: "Glib and talkative."
  player: "Detective Amato"
  talk:
    - ["How long was the meeting?", answer, "brisk and chatty", "We argued about the soap account for three hours in the boardroom.", "For three hours, Detective. In the boardroom we argued about the soap account. Now, what else can I tell you?"]
    - ["Did Mr Lyle drink?", answer, "amused", "Mr Lyle had two martinis at lunch every day. He never drank after five o'clock.", "Well, at lunch every day he had two martinis, Detective. After five o'clock he never drank. You do ask the funniest questions."]
    - ["who got the promotion", answer, "bitter", "The chairman's son-in-law got the promotion at Christmas.", "The chairman's son-in-law, Detective. At Christmas he got it. It gives me no pleasure at all to say so."]
    - ["What then?", answer, "nervous", "I took the stairs because the elevator was stuck. I passed Miss Doyle on the ninth floor.", "Because the elevator was stuck, I took the stairs. On the ninth floor I passed Miss Doyle. Please don't stare at me, Detective."]
    - ["You caught the 6:10 home.", correct, "relaxed", "I caught the 7:35 train to Stamford on Tuesday evening.", "No, Detective. On Tuesday evening I caught the 7:35 to Stamford. No harm done, I don't mind at all."]
    - ["Who opened the window?", unknown, "brisk and chatty", "", "I don't know who opened the window, Detective. Now, what else can I tell you today?"]
    - ["was his wife jelous", unknown, "guarded", "", "I couldn't say whether his wife was jealous, Detective. I would rather not guess about that."]
    - ["You talk too much.", chat, "amused", "", "Ouch, Detective, that stings a little. You do the talking, then. What do you want to ask?"]
- name: "Nadia Farouk"
  role: "a producer at a Cairo radio station, 1957"
  manner: "Firm and orderly."
  player: "Captain Selim"
  talk:
    - ["When did the broadcast begin?", answer, "composed", "The broadcast began in the main studio at five past nine.", "At five past nine, Captain. That's when it began in the main studio. You may write that down."]
    - ["who brought him the water", answer, "calm", "Young Tarek brought the announcer his water. I saw him carry the jug in before the news.", "Young Tarek, Captain. He brought the announcer his water. Before the news I saw him carry the jug in. I hope that helps."]
    - ["Did Hamdi have enemies?", answer, "guarded", "Hamdi received four unsigned letters during the summer.", "As to that, Captain, during the summer he received four unsigned letters. You may make of that what you will."]
    - ["Look at this: A typed script.", answer, "uneasy", "I typed that script on Sunday. Somebody changed the last page after I went home.", "On Sunday I typed it, Captain. After I went home, somebody changed the last page. I don't like this at all."]
    - ["how many keys are there", answer, "brisk", "The station has only two keys to the record library.", "Only two, Captain. That's how many keys the station has to the record library. Now, what is your next question?"]
    - ["You called the doctor first.", correct, "icy, clipped", "I called the director first, at 9:40. The porter called the doctor a little later.", "You're mistaken, Captain. At 9:40 I called the director first. A little later the porter called the doctor. I trust that is clear."]
    - ["What did he eat that day?", unknown, "weary", "", "I don't know what he ate that day, Captain. I'm sorry, I am very tired now."]
    - ["You've been reading his post.", admit, "ashamed", "I opened Hamdi's letters for a year because the ministry ordered it. I never told him.", "Very well. Because the ministry ordered it, I opened his letters for a year. I never told him. I am ashamed to say it."]
- name: "Colleen Brady"
  role: "a swimming coach at a Sydney pool, 1993"
  manner: "Hearty and direct."
  player: "Sergeant Voss"
  talk:
    - ["what time did you open up", answer, "brisk", "I opened the pool for the junior squad at 5:30.", "At 5:30, Sergeant. That's when I opened the pool for the junior squad. Now, what is your next question?"]
    - ["Where was his towel?", answer, "sad", "His towel was folded on the diving board. I did not move it before the police came.", "On the diving board, Sergeant. That's where it was folded. Before the police came, I didn't move it. Forgive me, this is hard."]
    - ["Was Craig a good swimmer?", answer, "warming to you", "Craig won the state backstroke title three years in a row.", "Well, three years in a row he won the state backstroke title, Sergeant. I'm glad to help you, truly."]
    - ["Anything odd lately?", answer, "uneasy", "A white van parked outside every night last week. I wrote down its number on Friday.", "Well, every night last week a white van parked outside. On Friday I wrote down its number. I don't like this at all, Sergeant."]
    - ["You dropped him from the team.", correct, "indignant", "The selectors dropped Craig from the team after the trials.", "No, Sergeant. After the trials the selectors dropped him from it. I'll thank you to get that right."]
    - ["who turned off the lights", unknown, "calm", "", "I don't know who turned off the lights, Sergeant. I will gladly try another question, though."]
    - ["How are you holding up?", chat, "weary", "", "I'm tired, Sergeant, but I'll manage. Thank you for asking. What do you need to know?"]
    - ["You held him under.", deny, "shocked", "", "I did not hold him under, Sergeant. What a dreadful thing to say to a person!"]
- name: "Emeka Obi"
  role: "a bouncer at a Lagos nightclub, 2009"
  manner: "Watchful, of few words."
  player: "Inspector Bello"
  talk:
    - ["Who did you throw out?", answer, "gruff", "I threw out the senator's driver at about one in the morning.", "The senator's driver, Inspector. At about one in the morning I threw him out. That's the long and short of it."]
    - ["Why?", answer, "calm", "I left the door because a girl had fainted. Tunde took my place for fifteen minutes.", "Because a girl had fainted, I left the door, Inspector. For fifteen minutes Tunde took my place. I hope that helps."]
    - ["where does the back door lead", answer, "composed", "The back door leads to the generator yard behind the fish market.", "To the generator yard behind the fish market, Inspector. That's where it leads. You may write that down."]
    - ["Did Madam Ronke leave early?", answer, "guarded", "Madam Ronke left with her cousin before midnight. She came back alone at half past two.", "Well, before midnight she left with her cousin, Inspector. At half past two she came back alone. Make of that what you will."]
    - ["whose phone is this", unknown, "gruff", "", "I don't know whose phone that is, Inspector. It's no good asking me about that one."]
    - ["What were they arguing about?", unknown, "hostile", "", "I have no idea what anyone was arguing about, Inspector. Now go and leave me alone."]
    - ["You took a bribe. We have it on film.", admit, "resigned", "I took five thousand naira from a stranger. I let him in without a search.", "All right. From a stranger I took five thousand naira. Without a search, I let him in. Think what you like, Inspector."]
    - ["evening, big man", chat, "guarded", "", "Good evening, Inspector. I would rather skip the small talk. What do you want to ask?"]
- name: "Dr Sigrid Holm"
  role: "a physicist at a Stockholm institute, 1972"
  manner: "Lofty and exact."
  player: "Inspector Ek"
  talk:
    - ["How long did the experiment run?", answer, "grand, lecturing", "The experiment ran in the basement from noon until four the next morning.", "From noon until four the next morning, Inspector. That's how long it ran in the basement. You would do well to remember that."]
    - ["who switched on the current", answer, "composed", "Nils switched on the current at 10:05. I was reading the dials at that moment.", "Nils, Inspector. At 10:05 he switched it on. At that moment I was reading the dials. You may write that down."]
    - ["What's your opinion of Lindqvist?", answer, "icy, clipped", "I think Lindqvist is a careless worker and a dreadful gossip.", "I think he's a dreadful gossip and a careless worker, Inspector. I trust that is clear enough for you."]
    - ["Look at this: A burnt glove.", answer, "calm", "The institute bought new rubber gloves in August. The old pairs were thrown away the same week.", "In August the institute bought new rubber gloves, Inspector. The same week the old pairs were thrown away. I hope that helps."]
    - ["where are his notebooks", answer, "impatient", "I handed the professor's notebooks to his widow yesterday.", "Yesterday I handed them to the professor's widow, Inspector. Now, is that all you wanted to ask me?"]
    - ["He was your student, then.", correct, "grand, lecturing", "Professor Dahl was my teacher at Uppsala. I became his assistant in 1958, after my doctorate.", "No, Inspector. At Uppsala he was my teacher. In 1958, after my doctorate, I became his assistant. You would do well to remember that."]
    - ["Who would get the prize?", unknown, "grand, lecturing", "", "I cannot tell you who would get the prize, Inspector. One must never guess at such things."]
    - ["Start from the beginning.", overview, "composed", "Professor Dahl died of an electric shock last night. The laboratory has been sealed since then.", "Last night Professor Dahl died of an electric shock. Since then the laboratory has been sealed. What would you like to know, Inspector?"]
- name: "Marco Bellandi"
  role: "a waiter at a Rome trattoria, 1960"
  manner: "Eager and anxious."
  player: "Inspector Riva"
  talk:
    - ["What did the Countess order?", answer, "eager to please", "The Countess ordered veal and artichokes at about nine.", "Veal and artichokes, Inspector. She ordered them at about nine. I do hope that helps. Please ask me anything."]
    - ["who sat with her", answer, "nervous", "An American photographer sat with the Countess. He left by the kitchen before the coffee came.", "An American photographer, Inspector. He sat with her. Before the coffee came, he left by the kitchen. Please don't stare at me."]
    - ["Did she seem ill?", answer, "sad", "The Countess asked me for a glass of water twice during the meal.", "Well, twice during the meal she asked me for a glass of water, Inspector. Forgive me, this is hard."]
    - ["and then", answer, "frightened, stammering", "I dropped my tray when she screamed. The owner ran out to the street a moment later.", "When she screamed, I dropped my tray. A moment later the owner ran out to the street. P-please, Inspector, may I sit down?"]
    - ["You opened the wine in the cellar.", correct, "nervous", "I opened the wine at the table, in front of the guests.", "No, Inspector. At the table, in front of the guests, I opened it. Please don't look at me like that."]
    - ["Where does the photographer live?", unknown, "eager to please", "", "I don't know where the photographer lives, Inspector. Please ask me something else, I do want to help."]
    - ["Her earring was in your apron.", admit, "ashamed", "I picked up the earring after the ambulance left. I meant to sell it on Monday.", "It's true. After the ambulance left, I picked it up. On Monday I meant to sell it. I am ashamed to say it."]
    - ["Calm down, son.", chat, "nervous", "", "I am trying to, Inspector, really I am. Please, what do you want to ask me?"]
- name: "Joanne Tremblay"
  role: "the manager of a Montreal ice rink, 1984"
  manner: "Practical and tired."
  player: "Detective Roy"
  talk:
    - ["Who drove the ice machine?", answer, "weary", "Gilles drove the ice machine after the second period.", "Gilles, Detective. After the second period he drove it. I'm sorry, but it has been a very long day."]
    - ["how many tickets did you sell", answer, "brisk", "We sold 1,200 tickets for Saturday's game. I put the money in the safe at ten.", "1,200 tickets, Detective. We sold that many for Saturday's game. At ten I put the money in the safe. Next question, please."]
    - ["Is the rink for sale?", answer, "guarded", "The owner turned down an offer for the rink in September.", "As to that, Detective, in September the owner turned down an offer for it. Make of that what you will."]
    - ["Look at this: A locker key.", answer, "calm", "That key opens the goalie's locker. He reported it lost two days before the game.", "It opens the goalie's locker, Detective. Two days before the game he reported it lost. I hope that is of some use."]
    - ["The coach hit the referee, right?", correct, "composed", "The referee pushed the coach in the tunnel. I separated them before anyone was hurt.", "No, Detective. In the tunnel the referee pushed the coach. Before anyone was hurt, I separated them. You may write that down."]
    - ["whose skates are those", unknown, "weary", "", "I don't know whose skates those are, Detective. I'm sorry, but it has been a very long day."]
    - ["When did he last ring his mother?", unknown, "impatient", "", "I have no idea when he last rang his mother, Detective. Now, is that all you wanted?"]
    - ["You stole the gate money.", deny, "icy, clipped", "", "I did not steal the gate money, Detective. I trust that is clear enough for you."]
- name: "Soo-jin Baek"
  role: "a make-up artist at a Seoul television studio, 2021"
  manner: "Bright and confiding."
  player: "Detective Han"
  talk:
    - ["when did u do his makeup", answer, "brisk and chatty", "I did Mr Yoon's make-up in dressing room three at 6:15.", "At 6:15, Detective. That's when I did his make-up in dressing room three. Now, what else can I tell you?"]
    - ["Who visited him?", answer, "warming to you", "His manager visited him before the show. She was crying when she came out again.", "His manager, Detective. Before the show she visited him. When she came out again, she was crying. I'm glad to help you."]
    - ["Did he have allergies?", answer, "calm", "Peanuts have been banned from the set since Mr Yoon's collapse last year.", "Well, since his collapse last year, peanuts have been banned from the set, Detective. I hope that is of some use."]
    - ["Where was your kit?", answer, "nervous", "My kit was on a trolley in the corridor. I did not lock it during the rehearsal.", "On a trolley in the corridor, Detective. That's where it was. During the rehearsal I didn't lock it. Please don't stare at me."]
    - ["Was he popular with the crew?", answer, "sad", "Mr Yoon paid my mother's hospital bill two winters ago.", "Well, two winters ago he paid my mother's hospital bill, Detective. Forgive me, this is very hard for me."]
    - ["who was he texting", unknown, "apologetic", "", "I can't tell you who he was texting, if anyone, Detective. I do wish I could help more."]
    - ["You leaked those photos.", admit, "defeated", "I sold three photos to a website because I needed the rent.", "All right. Because I needed the rent, I sold three photos to a website. There, now you know, Detective."]
    - ["thanks for waiting", chat, "cheerful", "", "Oh, that's quite all right, Detective. I don't mind a bit. What would you like to ask?"]
