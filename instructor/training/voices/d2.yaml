- name: "Fulvia Prisca"
  role: "the senator's widow"
  manner: "Proud and cutting."
  player: "Tribune Cato"
  talk:
    - ["When did your husband come home?", answer, "icy, clipped", "My husband came home at the tenth hour. He did not speak to me before dinner.", "At the tenth hour, Tribune. That's when he came home. Before dinner he didn't speak to me. I trust that is clear."]
    - ["Who is Decimus?", answer, "haughty", "Decimus is my husband's son by his first marriage. I have not received him since the games.", "My husband's son, Tribune, by his first marriage. Since the games I haven't received him. I hardly expect you to understand."]
    - ["where are your jewels", answer, "composed", "I keep my jewels at the temple of Vesta.", "At the temple of Vesta, Tribune. That's where I keep them. You may write that down if you wish to."]
    - ["Did anyone taste his food?", answer, "grieving", "Our cook tasted the fish before it was served. Nobody tasted the figs because they were a gift.", "Before the fish was served, our cook tasted it, Tribune. Because the figs were a gift, nobody tasted them. This is hard for me."]
    - ["He meant to divorce you.", correct, "indignant", "I asked him for a divorce in April. He would not agree because he needed my dowry.", "No, Tribune. In April I asked him for a divorce. Because he needed my dowry, he wouldn't agree. Kindly get that right."]
    - ["Who sent the wreath?", unknown, "haughty", "", "I have no idea who sent the wreath, Tribune. I find the question quite beneath me."]
    - ["What a fine house.", chat, "haughty", "", "How good of you to say so, Tribune. Now, what have you come to ask me?"]
    - ["Look at this: A half-burnt letter.", admit, "resigned", "I burned my sister's letter after the funeral. I did not show it to Decimus because it accused his mother.", "Very well, Tribune. After the funeral I burned my sister's letter. Because it accused his mother, I didn't show it to Decimus."]
- name: "Tomas Lindqvist"
  role: "the docking officer"
  manner: "Easygoing and a little lazy."
  player: "Chief Amari"
  talk:
    - ["when did the shuttle dock", answer, "relaxed", "The supply shuttle docked at 21:40. Its pilot did not come aboard until the next morning.", "At 21:40, Chief. That's when the supply shuttle docked. Until the next morning its pilot didn't come aboard. Take all the time you need."]
    - ["How many crates?", answer, "bored", "I counted fourteen crates in the cargo bay.", "Fourteen, Chief. In the cargo bay I counted that many. Are we nearly finished with all of these questions now?"]
    - ["Who relieved you?", answer, "calm", "Mina Cho relieved me at midnight. I did not see her again until the alarm went off.", "Mina Cho, Chief. At midnight she relieved me. Until the alarm went off, I didn't see her again. I hope that helps."]
    - ["Could someone hide on the station?", answer, "relaxed", "The outer ring has been closed since the meteor strike.", "Well, Chief, since the meteor strike the outer ring has been closed. Take all the time you need with me."]
    - ["You lent Mina your badge.", correct, "firm", "Mina lent me her badge on Thursday. I have never lent mine to anyone on this station.", "No, Chief. On Thursday she lent me her badge. On this station I've never lent mine to anyone. Let us be clear about that."]
    - ["whats in the sealed crate", unknown, "relaxed", "", "I don't know what's in any sealed crate, Chief. Ask me something else whenever you're ready."]
    - ["Why was the director awake?", unknown, "bored", "", "I couldn't say whether the director was awake, Chief, or why. Are we nearly finished here?"]
    - ["You smuggled the weapon aboard.", deny, "startled", "", "I didn't smuggle any weapon aboard, Chief. I can hardly believe you just said that to me."]
- name: "Doctor Hua"
  role: "the court physician"
  manner: "Grave and scholarly."
  player: "Judge Bao"
  talk:
    - ["When did the minister die?", answer, "grave", "Minister Kang died shortly before the fourth watch. I was not called until his body was cold.", "Shortly before the fourth watch, Judge. That's when he died. Until his body was cold, I wasn't called. I do not say that lightly."]
    - ["what did you prescribe", answer, "grand, lecturing", "I prescribed ginger and licorice for his cough.", "Licorice and ginger, Judge. For his cough I prescribed those. Do try to remember that, as I dislike repeating myself."]
    - ["Who carried the medicine?", answer, "composed", "My pupil carried the medicine to the minister's daughter at noon. She did not open it in front of him.", "My pupil, Judge. At noon he carried it to the minister's daughter. In front of him she didn't open it. You may write that down."]
    - ["Do you keep arsenic?", answer, "guarded", "I kept arsenic in my shop until last spring. I have not bought any since the new law.", "Until last spring I kept it in my shop, Judge. Since the new law I haven't bought any. I would rather leave it there."]
    - ["You visited him daily.", correct, "fussy", "I visited the minister only on the first day of each month.", "No, Judge. Only on the first day of each month I visited him. I do like to have things exactly right."]
    - ["Look at this: A silk slipper.", unknown, "grave", "", "I can't tell you anything about that silk slipper, Judge. I am truly sorry to say so."]
    - ["You're a quack.", chat, "offended", "", "That is a very rude thing to say, Judge. Have you a proper question for me?"]
    - ["Explain the situation.", overview, "composed", "Minister Kang died in his study during the Lantern Festival.", "During the Lantern Festival, in his study, Minister Kang died. What would you like to know about it first, Judge?"]
- name: "Sir Walter Mauduit"
  role: "the king's chamberlain"
  manner: "Stiff and soldierly."
  player: "Justice Glanville"
  talk:
    - ["Who guarded the door?", answer, "stiff", "The earl's younger son guarded the door until midnight. His brother did not relieve him at the usual time.", "The earl's younger son, Justice. Until midnight he guarded it. At the usual time his brother didn't relieve him. That is my answer."]
    - ["where did you dine", answer, "calm", "I dined in the great hall with the queen's almoner.", "In the great hall, Justice. That's where I dined with the queen's almoner. I hope that is of some use."]
    - ["Why was the hunt called off?", answer, "brisk", "The king called off the hunt because the river flooded. He did not tell the earl until noon.", "Because the river flooded, Justice. That's why the king called it off. Until noon he didn't tell the earl. Now, what else?"]
    - ["And after that?", answer, "weary", "I walked the walls from ten until the first cockcrow.", "From ten until the first cockcrow I walked the walls, Justice. I'm sorry, but it has been a very long day."]
    - ["Was the envoy liked?", answer, "stiff", "The envoy lodged in the west tower for nine days. He never ate with us during his stay.", "For nine days he lodged in the west tower, Justice. During his stay he never ate with us. That is my answer."]
    - ["You challenged the envoy.", correct, "indignant", "The envoy challenged me after the feast. I did not accept because he was the king's guest.", "No, Justice. After the feast he challenged me. Because he was the king's guest, I didn't accept. I'll thank you to get that right."]
    - ["What did the queen whisper?", unknown, "stiff", "", "I don't know whether the queen whispered anything, Justice. That is the only answer I can give."]
    - ["You opened his letters, didn't you?", admit, "grudging", "I opened two of the envoy's letters on the king's orders.", "Very well, Justice. On the king's orders I opened two of them. There, now you have had it from me."]
- name: "Nyx Harrow"
  role: "a lockpicker of the Thieves' Guild"
  manner: "Sly and teasing."
  player: "Captain Brand"
  talk:
    - ["Where were you at moonset?", answer, "amused", "I was on the tannery roof at moonset. I did not climb down until the patrol had passed.", "On the tannery roof, Captain. At moonset I was there. Until the patrol had passed, I didn't climb down. You do make me smile."]
    - ["who takes the guild's cut", answer, "sly", "Old Marrow collects the guild's share every new moon.", "Old Marrow, Captain. Every new moon he collects the guild's share. I wonder what you will make of that one."]
    - ["Was the lock picked?", answer, "confident", "Somebody opened that lock with a key, not a pick. I saw no scratches when I looked at it.", "With a key, not a pick, somebody opened it, Captain. When I looked at it, I saw no scratches. You can count on that."]
    - ["Who followed who?", answer, "sly", "The elf followed Marrow's daughter across the bridge. She did not notice him until she reached the market.", "Across the bridge the elf followed Marrow's daughter, Captain. Until she reached the market, she didn't notice him. Make of that what you will."]
    - ["Marrow is your father.", correct, "amused", "Marrow is my teacher, not my father. He took me in when I was six years old.", "No, Captain. He's not my father, he's my teacher. When I was six years old, he took me in. You do make me smile."]
    - ["who cursed the chest", unknown, "sly", "", "I couldn't say whether anyone cursed the chest, Captain. I wonder what you will try next."]
    - ["hello there", chat, "amused", "", "Well, hello to you too, Captain. This should be fun. What would you like to ask?"]
    - ["You stabbed the fence.", deny, "defiant", "", "I did not stab the fence, Captain. You can glare at me as long as you like."]
- name: "Orville Pike"
  role: "the telegraph operator"
  manner: "Fussy and anxious."
  player: "Deputy Ross"
  talk:
    - ["When did the line go dead?", answer, "nervous", "The line went dead at 4:20 on Tuesday. I could not send anything until the next morning.", "At 4:20 on Tuesday, Deputy. That's when it went dead. Until the next morning I couldn't send anything. Please don't stare at me."]
    - ["Who wired the judge?", answer, "fussy", "The rancher's wife wired the judge on Monday. The judge did not answer her before he left Abilene.", "The rancher's wife, Deputy. On Monday she wired him. Before he left Abilene, he didn't answer her. I do like things exactly right."]
    - ["what's a wire cost", answer, "brisk", "A telegram to Abilene costs fifty cents for ten words.", "Fifty cents for ten words, Deputy. That's what one to Abilene costs. Now, is that all you wanted from me?"]
    - ["Look at this: A pair of wire cutters.", answer, "nervous", "I lost my own tools during the spring flood.", "Well, Deputy, during the spring flood I lost my own tools. Please don't look at me like that, I beg you."]
    - ["You delivered it to Mr Hale.", correct, "fussy", "I gave the telegram to Mr Hale's foreman at noon. Mr Hale was not home when I called.", "No, Deputy. At noon I gave it to Mr Hale's foreman. When I called, Mr Hale wasn't home. I do like things exactly right."]
    - ["who cut the wire", unknown, "nervous", "", "I don't know whether anyone cut the wire, Deputy. Please don't look at me like that."]
    - ["When's the judge due?", unknown, "apologetic", "", "I couldn't say when the judge is due, Deputy. I am very sorry to disappoint you."]
    - ["You've been selling messages.", admit, "ashamed", "I sold copies to the railroad agent for three months. I never sold any to Mr Hale in that time.", "It's true, Deputy. For three months I sold copies to the railroad agent. In that time I never sold any to Mr Hale."]
- name: "Demetrios"
  role: "the attendant at the public baths"
  manner: "Cheerful and gossipy."
  player: "Centurion Varro"
  talk:
    - ["Who left last?", answer, "brisk and chatty", "The oil merchant left last on Tuesday. His brother did not wait for him because it was raining.", "The oil merchant, Centurion. On Tuesday he left last. Because it was raining, his brother didn't wait for him. Now, what else?"]
    - ["when do the women bathe", answer, "cheerful", "The women use the baths from dawn until noon.", "From dawn until noon, Centurion. That's when they use the baths. I am always happy to have a little talk."]
    - ["What did you find?", answer, "uneasy", "I found a wet cloak behind the furnace. It was not there when I swept at midday.", "A wet cloak, Centurion. Behind the furnace I found it. When I swept at midday, it wasn't there. I don't like this at all."]
    - ["Did they quarrel?", answer, "confiding", "Rufus shouted at his father-in-law in the hot room. The old man said nothing until Rufus had gone.", "In the hot room Rufus shouted at his father-in-law, Centurion. Until Rufus had gone, the old man said nothing. Keep that between us."]
    - ["Are you a slave?", answer, "proud", "I bought my freedom from Rufus's mother six years ago.", "Six years ago I bought my freedom from Rufus's mother, Centurion. I am proud to say so to anyone who asks."]
    - ["whose strigil is this", unknown, "cheerful", "", "I have no idea whose strigil that is, Centurion. I am happy to try another question, though."]
    - ["You've been helpful.", chat, "warming to you", "", "That's good of you, Centurion. It is a pleasure to talk with you. What else can I answer?"]
    - ["You went through their clothes.", admit, "ashamed", "I took four coins from Rufus's purse while he bathed. I did not touch his ring because it was too well known.", "It's true, Centurion. While Rufus bathed, I took four coins from his purse. Because his ring was too well known, I didn't touch it."]
- name: "Dr Yuki Brandt"
  role: "the station's medical officer"
  manner: "Kind but worn out."
  player: "Investigator Cole"
  talk:
    - ["When did you examine him?", answer, "weary", "I examined Captain Ruiz at 06:30. I found no wounds when I took off his suit.", "At 06:30, Investigator. That's when I examined Captain Ruiz. When I took off his suit, I found no wounds. I am very tired now."]
    - ["how many doses are missing", answer, "worried", "Three doses of sedative have been missing since Friday.", "Three, Investigator. Since Friday that many doses of sedative have been missing. I can't help feeling worried as I say it."]
    - ["Who came to the clinic?", answer, "calm", "The pilot brought her husband to the clinic after dinner. She did not stay while I treated him.", "After dinner the pilot brought her husband there, Investigator. While I treated him, she didn't stay. I hope that is of some use."]
    - ["Was he sleeping well?", answer, "gentle", "Captain Ruiz had not slept well since the accident. He never asked me for pills in that time.", "Since the accident he hadn't slept well, Investigator. In that time he never asked me for pills. Please take your time with that."]
    - ["You cleared him for the spacewalk.", correct, "firm", "My assistant cleared Captain Ruiz while I was asleep. I did not see the form until this morning.", "No, Investigator. While I was asleep, my assistant cleared him. Until this morning I didn't see the form. Let us be clear about that."]
    - ["What's the reactor code?", unknown, "weary", "", "I don't know what the reactor code is, Investigator. I'm sorry, but it has been a very long day."]
    - ["You look exhausted.", chat, "weary", "", "I feel it, Investigator, but thank you for noticing. What do you need to ask me?"]
    - ["brief me", overview, "grave", "Captain Ruiz was found dead in the airlock at 06:00. No ship has left the station since then.", "At 06:00, in the airlock, Captain Ruiz was found dead. Since then no ship has left the station. What do you want to know?"]
- name: "Ma Lin"
  role: "the ferrywoman"
  manner: "Plain and stubborn."
  player: "Constable Zhou"
  talk:
    - ["who crossed last night", answer, "gruff", "I took a monk across the river after dark. He did not pay me until we landed.", "A monk, Constable. After dark I took him across the river. Until we landed, he didn't pay me. Take it or leave it."]
    - ["Where do you tie up?", answer, "calm", "I tie up my boat below the salt warehouse.", "Below the salt warehouse, Constable. That's where I tie up my boat. I hope that is of some use to you."]
    - ["Why not use the bridge?", answer, "impatient", "The stone bridge has been shut since the autumn rains.", "Since the autumn rains the stone bridge has been shut, Constable. Now, can we please get on with all this?"]
    - ["Did you know the tax collector?", answer, "sour", "The tax collector fined my husband's brother last year. He never fined me because I paid on time.", "Last year he fined my husband's brother, Constable. Because I paid on time, he never fined me. Make of that what you like."]
    - ["Go on.", answer, "uneasy", "I heard a splash near the willows at the third watch. I saw nobody when I raised my lantern.", "At the third watch, near the willows, I heard a splash, Constable. When I raised my lantern, I saw nobody. I don't like this."]
    - ["Which temple was he from?", unknown, "gruff", "", "I don't know which temple he was from, Constable, if any. Take that or leave it."]
    - ["how deep is the mill pool", unknown, "impatient", "", "I have no idea how deep the mill pool is, Constable. Now, can we please get on?"]
    - ["You pushed him overboard.", deny, "angry", "", "I did not push him overboard, Constable. How dare you say such a thing to my face?"]
- name: "Maud Fletcher"
  role: "the queen's laundress"
  manner: "Timid and honest."
  player: "Constable Bigod"
  talk:
    - ["Whose shirt was stained?", answer, "timid", "The falconer's shirt was stained on Monday morning. I did not wash it because his wife took it back.", "The falconer's, Constable. On Monday morning it was stained. Because his wife took it back, I didn't wash it. I hope that's all right."]
    - ["when do you start work", answer, "humble", "I start work an hour before the chapel bell.", "An hour before the chapel bell, Constable. That's when I start work. I am only too glad to be of service."]
    - ["Who was on the stairs?", answer, "nervous", "I passed Lady Isabel's page on the stairs at dusk. Lady Isabel was not with him at the time.", "Lady Isabel's page, Constable. At dusk I passed him there. At the time Lady Isabel wasn't with him. Please don't look at me like that."]
    - ["Is the steward honest?", answer, "timid", "The steward pays the servants at Easter and Christmas.", "Well, Constable, at Easter and Christmas he pays the servants. I hope it is all right for me to say so."]
    - ["You gave the page a note.", correct, "timid", "The page gave me a note after supper. I did not open it because I cannot read.", "No, Constable. After supper he gave me a note. Because I can't read, I didn't open it. I hope that's all right."]
    - ["Where does the falconer go at night?", unknown, "timid", "", "I don't know whether the falconer goes anywhere at night, Constable. I hope that's all right."]
    - ["Don't be afraid.", chat, "grateful", "", "Thank you, Constable, I will try not to be. What would you like to ask me?"]
    - ["Look at this: A lace collar.", admit, "tearful", "I took the queen's lace collar on the night of the feast.", "It's true, Constable. On the night of the feast I took the queen's lace collar. Forgive me, I can't stop crying."]
