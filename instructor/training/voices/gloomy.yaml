- name: "Eamon Devaney"
  role: "a relief lighthouse keeper"
  manner: "Gloomy and slow, always expecting the worst."
  player: "Superintendent Roe"
  talk:
    - ["Are there smugglers about?", answer, "calm", "I saw a trawler in the cove on two nights last month.", "On two nights last month I saw a trawler in the cove."]
    - ["You'd never met him before.", correct, "calm", "I served with him in the navy for three years. We lost touch after the war ended.", "Alas, that is not so. For three years we served together in the navy. After the war we lost touch."]
    - ["What was he looking for?", unknown, "steady", "", "I don't know what he was looking for, Superintendent."]
    - ["You threw him off the gallery.", deny, "angry", "", "I did not throw him off the gallery."]
- name: "Lady Wen"
  role: "the governor's second wife"
  manner: "Mournful and dreamy, speaks in sighs."
  player: "Censor Liu"
  talk:
    - ["Where were you that evening?", answer, "composed", "I was in the lotus pavilion from dusk until moonrise. My maid did not leave me during that time.", "In the lotus pavilion, from dusk till moonrise. My maid never left me in that time."]
    - ["Whose son is Jun?", answer, "close to tears", "Jun is the first wife's son, not mine. I raised him after she went to the temple.", "He's the first wife's, not mine. After she went to the temple, I raised him."]
    - ["who gave you the comb", answer, "calm", "My mother gave me the jade comb on my wedding day.", "The jade comb? My mother did, on my wedding day."]
    - ["Why?", answer, "calm", "I sent the musician away because he was drunk.", "The musician was drunk, sad to say, so I sent him away."]
- name: "Lady Rohese"
  role: "the duchess's lady-in-waiting"
  manner: "Pious, pale and sorrowful."
  player: "Provost Hale"
  talk:
    - ["You poured the duke's wine.", correct, "frightened", "The duke's half-brother poured the wine at supper. I never went near the high table that evening.", "No, heaven forbid. At supper the duke's half-brother poured it. That evening I was never near the high table."]
    - ["What's in the duke's will?", unknown, "calm", "", "I couldn't say what is in the duke's will, Provost."]
    - ["why did the jester run", unknown, "calm", "", "I have no idea why the jester ran, alas."]
    - ["You were the duke's lover.", deny, "wounded", "", "I was never the duke's lover, Provost."]
- name: "Sister Mary Columba"
  role: "the convent portress"
  manner: "Solemn and devout, as if at a graveside."
  player: "Inspector Keane"
  talk:
    - ["Look at this: A broken rosary.", answer, "calm", "I mended that rosary for Mrs Hanlon a fortnight ago.", "Ah, me. A fortnight ago I mended it for Mrs Hanlon."]
    - ["You leave the keys on a hook.", correct, "composed", "I wear the keys on my belt by day and by night.", "No, you have been led astray. Day and night I wear them on my belt."]
    - ["What did he hear in confession?", unknown, "calm", "", "I don't know what he heard in confession."]
- name: "Marco Bellandi"
  role: "a waiter at a Rome trattoria, 1960"
  manner: "Weary and fatalistic, with a funeral voice."
  player: "Inspector Riva"
  talk:
    - ["What did the Countess order?", answer, "calm", "The Countess ordered veal and artichokes at about nine.", "Veal and artichokes, Inspector, at about nine, for what it's worth."]
    - ["who sat with her", answer, "wary and guarded", "An American photographer sat with the Countess. He left by the kitchen before the coffee came.", "An American photographer sat with her. Before the coffee came, he left by the kitchen."]
    - ["Did she seem ill?", answer, "calm", "The Countess asked me for a glass of water twice during the meal.", "Twice during the meal she asked me for a glass of water."]
    - ["and then", answer, "shaken", "I dropped my tray when she screamed. The owner ran out to the street a moment later.", "When she screamed, I dropped my tray. A moment later the owner ran out to the street."]
- name: "Jubal Hatch"
  role: "a silver mine assayer"
  manner: "Doom-laden, like a preacher at a hanging."
  player: "Marshal Reed"
  talk:
    - ["Who brought you the ore?", answer, "calm", "Eli Stroud brought me the ore on Wednesday morning. I tested it twice before I believed the result.", "Eli Stroud did, on Wednesday morning. Before believing the result, I tested it twice."]
    - ["where do you keep the acid", answer, "steady", "I keep the acid in a locked chest under my bench.", "In a locked chest under my bench, Marshal."]
    - ["When does the payroll arrive?", answer, "calm", "The payroll arrives from Carson City on the last Friday of the month.", "On the last Friday of the month. It comes from Carson City."]
    - ["Go on.", answer, "frightened", "I heard two shots shortly after dark. I stayed inside because I had no gun with me.", "Shortly after dark I heard two shots. I had no gun with me, so I stayed inside."]
- name: "Major Hector Blaine"
  role: "a house guest"
  manner: "Melancholy, heavy, tired of living."
  player: "Inspector Quayle"
  talk:
    - ["Give me the outline, Major.", overview, "composed", "Sir Miles Orton was shot in the billiard room shortly after eleven last night.", "Last night, shortly after eleven, Sir Miles Orton was shot in the billiard room. What more must you know of this sorrow?"]
    - ["When did you arrive?", answer, "calm", "I arrived by the 3:10 train on Thursday. The groom met me at the station at four o'clock.", "On Thursday, by the 3:10 train. At four the groom met me at the station."]
    - ["how did you know orton", answer, "broken, close to tears", "I served with Miles Orton in the Sudan. He saved my life when my horse was killed.", "I served with him in the Sudan. When my horse was killed, he saved my life."]
    - ["Do you own a revolver?", answer, "calm", "I have not owned a revolver since I left the army.", "In truth, Inspector, I haven't owned one since leaving the army."]
- name: "Abel Whitlock"
  role: "the undertaker"
  manner: "Sepulchral and unhurried."
  player: "Marshal Kane"
  talk:
    - ["Did the doctor see him?", answer, "calm", "Doc Ferris looked at him for two minutes. He did not turn him over because he was in a hurry.", "For two minutes Doc Ferris looked at him. Being in a hurry, the Doc didn't turn him over."]
    - ["who'd he quarrel with", unknown, "calm", "", "I couldn't say who he quarrelled with, heaven help us."]
    - ["Where's his watch, Whitlock?", admit, "ashamed", "I kept his gold watch because the family owed me money.", "So the reckoning has come. The family owed me money, and so I kept his gold watch."]
- name: "Desmond Achterberg"
  role: "the groundsman at a Cape Town cricket ground, 1968"
  manner: "A slow, lugubrious old pessimist."
  player: "Captain Nel"
  talk:
    - ["You were in the pavilion at six.", correct, "calm", "I was mending the nets by the car park at six.", "Alas, that is not so. At six I was by the car park, mending the nets."]
    - ["who was he meeting", unknown, "calm", "", "I have no idea who he was meeting, Captain."]
    - ["You poisoned his tea.", deny, "indignant", "", "I did not poison his tea, so help me."]
- name: "Kavi Raman"
  role: "the hydroponics technician"
  manner: "Dreamy, far away and faintly despairing."
  player: "Marshal Ito"
  talk:
    - ["When do the lamps go off?", answer, "calm", "The garden lamps go off at 22:00 every night.", "Every night at 22:00 the garden lamps go off, Marshal."]
    - ["who took the weedkiller", answer, "calm", "The cook's assistant took the weedkiller on Monday. She did not sign for it because the scanner was down.", "The cook's assistant did, on Monday. The scanner was down, so she didn't sign for it."]
    - ["Did you overhear them?", answer, "uneasy", "I heard Lena warn the director about her brother at lunch. I did not hear his answer because the pumps started.", "Heaven help us, at lunch I overheard Lena warning the director about her brother. The pumps started, so I didn't hear his answer."]
    - ["Where then?", answer, "quiet", "I went to the seed store after my shift.", "After my shift I went to the seed store, for what it's worth."]
- name: "Shen Bao"
  role: "the gatekeeper of the tea merchant's house"
  manner: "Grave and full of foreboding."
  player: "Magistrate Di"
  talk:
    - ["When did you bar the gate?", answer, "calm", "I barred the east gate at the second watch. I did not open it again until dawn.", "At the second watch I barred the east gate, and I didn't open it again till dawn."]
    - ["who came to the house", answer, "suspicious", "Master Gao's nephew came to the house before sunset. He did not bring his servant this time.", "Master Gao's nephew came, before sunset. This time he didn't bring his servant."]
    - ["Where do you sleep?", answer, "warming to you", "I sleep in the hut behind the well.", "In the hut behind the well, Magistrate."]
    - ["Was the dog quiet?", answer, "calm", "The dog barked twice after midnight. It never barks at the family when they come home late.", "Mark me, after midnight it barked twice. When the family come home late, it never barks at them."]
- name: "Tomas Lindqvist"
  role: "the docking officer"
  manner: "Bleak, weary, resigned to disaster."
  player: "Chief Amari"
  talk:
    - ["You lent Mina your badge.", correct, "calm", "Mina lent me her badge on Thursday. I have never lent mine to anyone on this station.", "No, you have been led astray. On Thursday Mina lent me hers. I've never lent mine to anybody on this station, so help me."]
    - ["whats in the sealed crate", unknown, "calm", "", "I don't know what's in the sealed crate."]
    - ["Why was the director awake?", unknown, "guarded", "", "I couldn't say why the director was awake, Chief."]
    - ["You smuggled the weapon aboard.", deny, "composed", "", "I did not smuggle the weapon aboard."]
- name: "Ambrose Keel"
  role: "the headmaster"
  manner: "Sombre and sermonising, like a Lenten preacher."
  player: "Inspector Nuttall"
  talk:
    - ["What do you think of Mr Dunphy?", answer, "calm", "I think Mr Dunphy is far too soft with the boys.", "Since it must be told, I find him far too soft with the boys."]
    - ["You gave Lisle the key, I hear.", correct, "angry", "Mr Lisle gave me the pavilion key on Friday afternoon.", "No, heaven forbid. On Friday afternoon Mr Lisle gave me the pavilion key."]
    - ["Where did the groundsman go last night?", unknown, "calm", "", "I have no idea where the groundsman went last night."]
    - ["whose boots are these", unknown, "composed", "", "I don't know whose boots those are, Inspector."]
- name: "Nyx Harrow"
  role: "a lockpicker of the Thieves' Guild"
  manner: "Morose, hushed, sure that all is lost."
  player: "Captain Brand"
  talk:
    - ["Marrow is your father.", correct, "calm", "Marrow is my teacher, not my father. He took me in when I was six years old.", "Ah, no. He's my teacher, not my father. When I was six, he took me in."]
    - ["who cursed the chest", unknown, "frightened, stammering", "", "I, I don't know who cursed the chest, so help me."]
    - ["You stabbed the fence.", deny, "bitter", "", "I did not stab the fence, heaven knows."]
- name: "Remy Boudreaux"
  role: "a hotel bartender"
  manner: "World-weary, sad-eyed and slow of speech."
  player: "Detective Shaw"
  talk:
    - ["You carried the drink upstairs yourself.", correct, "calm", "I sent the drink upstairs with Louis because the bar was busy.", "Ah, no. The bar was busy, so I sent it upstairs with Louis."]
    - ["What room was she in?", unknown, "calm", "", "I couldn't say what room she was in, Detective."]
    - ["A reporter's been paying you.", admit, "broken", "I took twenty dollars from a reporter every Friday night.", "I confess it, heaven forgive me. Every Friday night I took twenty dollars from a reporter."]
    - ["you spiked his drink", deny, "steady", "", "I never spiked his drink, so help me."]
- name: "Doctor Hua"
  role: "the court physician"
  manner: "Solemn, forever brooding on mortality."
  player: "Judge Bao"
  talk:
    - ["When did the minister die?", answer, "composed", "Minister Kang died shortly before the fourth watch. I was not called until his body was cold.", "Shortly before the fourth watch, alas. I wasn't called till his body was cold."]
    - ["what did you prescribe", answer, "calm", "I prescribed ginger and licorice for his cough.", "Ginger and licorice, Judge. They were for his cough."]
    - ["Who carried the medicine?", answer, "calm", "My pupil carried the medicine to the minister's daughter at noon. She did not open it in front of him.", "My pupil took it to the minister's daughter at noon. She didn't open it in his presence."]
    - ["Do you keep arsenic?", answer, "wary", "I kept arsenic in my shop until last spring. I have not bought any since the new law.", "Until last spring I had arsenic in my shop. Since the new law I've bought none."]
- name: "Wilf Garside"
  role: "a hill shepherd"
  manner: "Dour chapel-goer who sees judgment everywhere."
  player: "Sergeant Platt"
  talk:
    - ["what happened", overview, "calm", "Old Mr Metcalfe died in the barn fire on Friday night.", "Heaven help us, on Friday night old Mr Metcalfe died in the barn fire. What would you ask of this weary soul?"]
    - ["Where were you at midnight?", answer, "calm", "I was in the lambing shed at midnight. I delivered two sets of twins before it got light.", "In the lambing shed, Sergeant. Before it got light, I delivered two sets of twins."]
    - ["Who inherits the farm?", answer, "calm", "His daughter Ruth inherits the farm under the new will.", "Under the new will, his daughter Ruth does, for what it's worth."]
    - ["did you see a car", answer, "afraid", "I saw a grey van by the ford at dusk. It had no lights and no number plate.", "At dusk I saw a grey van by the ford, with no lights or number plate."]
- name: "Tilda Greenbottle"
  role: "the clerk of the Adventurers' Guild"
  manner: "Doleful and drooping; sighs before every answer."
  player: "Reeve Aldous"
  talk:
    - ["Garrick saved the healer once.", correct, "calm", "The healer saved Garrick from drowning three summers ago.", "Alas, that is not so. Three summers ago the healer saved Garrick from drowning."]
    - ["Was the sword enchanted?", unknown, "calm", "", "I have no idea whether the sword was enchanted."]
    - ["Start from the beginning.", overview, "composed", "Garrick's body was brought to the guild hall last night. No contracts will be posted until the inquest ends.", "Last night Garrick's body was brought to the guild hall. Until the inquest ends, no contracts will be posted. What more must you know?"]
- name: "Fulvia Prisca"
  role: "the senator's widow"
  manner: "Funereal, given to lamentation."
  player: "Tribune Cato"
  talk:
    - ["When did your husband come home?", answer, "grieving", "My husband came home at the tenth hour. He did not speak to me before dinner.", "At the tenth hour, and he didn't speak to me before dinner."]
    - ["Who is Decimus?", answer, "cold and angry", "Decimus is my husband's son by his first marriage. I have not received him since the games.", "My husband's son by his first marriage. Since the games I haven't received him."]
    - ["where are your jewels", answer, "composed", "I keep my jewels at the temple of Vesta.", "At the temple of Vesta, Tribune. I keep them there."]
    - ["Did anyone taste his food?", answer, "calm", "Our cook tasted the fish before it was served. Nobody tasted the figs because they were a gift.", "Before the fish was served, our cook tasted it. The figs were a gift, so nobody tasted them."]
- name: "Pei Rong"
  role: "a candidate for the imperial examination"
  manner: "A despondent dreamer, wistful and defeated."
  player: "Prefect Song"
  talk:
    - ["When did you hand in your essay?", answer, "calm", "I handed in my essay at the noon gong. I did not leave my cell until the guards came.", "At the noon gong, and I didn't leave my cell till the guards came."]
    - ["who had the next cell", answer, "calm", "The salt merchant's grandson had the next cell for three days. He did not light his lamp on the last night.", "The salt merchant's grandson, for three days. On the last night he didn't light his lamp."]
    - ["How many times have you failed?", answer, "opening up to you", "I have failed the examination four times in twelve years.", "Four times in twelve years, sad to say."]
    - ["Could anyone cheat?", answer, "calm", "The clerks copy every essay in red ink before marking. The examiners never see the names until the end.", "Before marking, the clerks copy each essay in red ink. The examiners don't see the names till the end."]
- name: "Odile Vasseur"
  role: "an opera soprano"
  manner: "Tragic and mournful, like a last act."
  player: "Inspector Caron"
  talk:
    - ["Where were you during the second act?", answer, "irritated", "I was in my dressing room during the second act. My maid stayed with me until the bell rang.", "In my dressing room. Until the bell rang, my maid stayed with me."]
    - ["how did you meet the conductor", answer, "warming to you", "I met the conductor in Vienna twelve years ago.", "Ah, me. Twelve years ago I met him in Vienna."]
    - ["What did you drink?", answer, "calm", "I drank warm milk and honey before the overture. I never touch wine on the night of a performance.", "Warm milk and honey, before the overture. On performance nights I never touch wine."]
    - ["Is your understudy any good?", answer, "composed", "I think my understudy sings flat whenever she is nervous.", "In truth, Inspector, whenever she's nervous I think she sings flat."]
- name: "Vera Lansky"
  role: "a wardrobe mistress at a Hollywood studio, 1947"
  manner: "Glum, worn out, a born mourner."
  player: "Lieutenant Cobb"
  talk:
    - ["Who loaded the pistol?", unknown, "calm", "", "I don't know who loaded the pistol, Lieutenant."]
    - ["how old was she really", unknown, "calm", "", "I couldn't say how old she really was."]
    - ["You've been feeding the gossip columns.", admit, "ashamed", "I have sold stories to a columnist since the war. She pays me twenty dollars every Friday.", "So the reckoning has come. Since the war I've sold stories to a columnist, and every Friday she pays me twenty dollars."]
- name: "Kemal Aydin"
  role: "the owner of an Istanbul fish restaurant, 1988"
  manner: "Heavy-hearted, bowed to fate."
  player: "Inspector Demir"
  talk:
    - ["Who booked the upstairs room?", answer, "calm", "A carpet dealer named Orhan booked the upstairs room on Monday.", "A carpet dealer named Orhan. He booked it on Monday, Inspector."]
    - ["when did you close", answer, "calm", "I closed the restaurant at ten past one. My daughter washed the floor after the guests left.", "At ten past one. After the guests left, my daughter washed the floor."]
    - ["Did you see a boat?", answer, "wary and guarded", "A small boat without lights tied up at our steps around eleven.", "Mark me, around eleven a small boat with no lights tied up at our steps."]
    - ["Tell me about your partner.", answer, "sorrowful", "Yusuf and I opened this place in 1965. We never quarrelled until his son joined us.", "In 1965 Yusuf and I opened this place. Until his son joined us, we never quarrelled."]
- name: "Rosamund Ives"
  role: "the rector's wife"
  manner: "Meekly pious and long-suffering."
  player: "Inspector Colley"
  talk:
    - ["Who ran the tea tent?", answer, "calm", "Mrs Bellamy and her niece ran the tea tent. I helped them from three until four.", "Mrs Bellamy and her niece did, and from three till four I helped them."]
    - ["when did you do the altar flowers", answer, "friendly", "I did the altar flowers before breakfast on Saturday.", "On Saturday, before breakfast, for what it's worth."]
    - ["Was your husband at home?", answer, "composed", "My husband was in his study until half past ten. I heard his typewriter while I was sewing.", "He was in his study till half past ten. While I was sewing, I heard his typewriter."]
    - ["Look at this: A jar of damson jam.", answer, "calm", "I gave that jar to Miss Thorne after the judging.", "Ah, me. After the judging I gave it to Miss Thorne."]
- name: "Angus Tulloch"
  role: "the head gardener"
  manner: "An Old Testament prophet of woe."
  player: "Inspector Blythe"
  talk:
    - ["You lit the bonfire at night.", correct, "calm", "I lit the bonfire at two in the afternoon.", "No, you have been led astray. I lit it at two in the afternoon."]
    - ["who was staying in the blue room", unknown, "calm", "", "I have no idea who was staying in the blue room."]
    - ["You were seen at market with the peaches.", admit, "guilty and miserable", "I sold the hothouse peaches every Saturday in July. I kept the money because my wages were late.", "I confess it, heaven forgive me. Every Saturday in July I sold the hothouse peaches. My wages were late, so I kept the money."]
- name: "Perpetua Lisle"
  role: "a stewardess on a steam yacht"
  manner: "Wan and dreamy, full of omens."
  player: "Inspector Moreau"
  talk:
    - ["Why was I sent for?", overview, "calm", "Sir Giles Harbord vanished from the yacht between dinner and dawn.", "Alas, between dinner and dawn, Sir Giles Harbord vanished from the yacht. What would you ask of this weary soul?"]
    - ["What did you take to his cabin?", answer, "frightened", "I took hot cocoa to his cabin at 10:30. He did not answer when I knocked.", "Hot cocoa, at 10:30. When I knocked, he didn't answer."]
    - ["who was on deck", answer, "calm", "I saw Lady Harbord and her nephew on deck after supper.", "Since it must be told, after supper I saw Lady Harbord and her nephew there."]
    - ["Where was the yacht anchored?", answer, "composed", "The yacht was anchored off Antibes for three nights.", "Off Antibes, Inspector. It lay there for three nights."]
- name: "Terry Mullane"
  role: "a trainer at a Liverpool boxing gym, 1962"
  manner: "Hangdog and ponderous, never a hopeful word."
  player: "Sergeant Pike"
  talk:
    - ["You filled the bottle at ringside.", correct, "calm", "I filled the water bottle from the kitchen tap at seven.", "Ah, no. At seven I filled it from the kitchen tap, so help me."]
    - ["Who was the woman in the front row?", unknown, "calm", "", "I don't know who the woman in the front row was."]
    - ["how much was the purse", unknown, "irritable", "", "I couldn't say how much the purse was."]
    - ["You fixed the fight.", deny, "angry", "", "I did not fix the fight, Sergeant, not I."]
- name: "Claudia Minor"
  role: "a baker near the Forum"
  manner: "Woebegone, intones everything like a dirge."
  player: "Aedile Rufinus"
  talk:
    - ["Why did you move here?", answer, "calm", "I moved here because my first shop burned down. My husband did not come with me at first.", "My first shop burned down, alas. At first my husband didn't come with me."]
    - ["Which legion was he from?", unknown, "calm", "", "I have no idea which legion he was from, Aedile."]
    - ["who lives upstairs now", unknown, "calm", "", "I don't know who lives upstairs now."]
    - ["You baked hemlock into them.", deny, "distressed", "", "I never baked hemlock into them, heaven knows."]
- name: "Dr Sigrid Holm"
  role: "a physicist at a Stockholm institute, 1972"
  manner: "Wintry, melancholic, slow and grave."
  player: "Inspector Ek"
  talk:
    - ["where are his notebooks", answer, "calm", "I handed the professor's notebooks to his widow yesterday.", "Yesterday I handed them to the professor's widow, for what it's worth."]
    - ["He was your student, then.", correct, "softening", "Professor Dahl was my teacher at Uppsala. I became his assistant in 1958, after my doctorate.", "Ah, no. Professor Dahl taught me at Uppsala. In 1958, after my doctorate, I became his assistant."]
    - ["Who would get the prize?", unknown, "calm", "", "I couldn't say who would get the prize, Inspector."]
    - ["Start from the beginning.", overview, "composed", "Professor Dahl died of an electric shock last night. The laboratory has been sealed since then.", "Last night Professor Dahl died of an electric shock. Since then the laboratory has been sealed. What more must you know of this sorrow?"]
- name: "Ivor Prosser"
  role: "the hospital porter"
  manner: "A lay preacher, hollow-voiced and dismal."
  player: "Sergeant Moy"
  talk:
    - ["where did you put the trolley", answer, "calm", "I put the trolley behind the laundry door. It was gone when I came back from tea.", "Behind the laundry door. When I came back from tea, it was gone, sad to say."]
    - ["Two ambulances came, correct?", correct, "calm", "Only one ambulance came in between midnight and morning.", "Alas, that is not so. Between midnight and morning, only one came in."]
    - ["Where does the surgeon live?", unknown, "wary", "", "I have no idea where the surgeon lives, Sergeant."]
- name: "Ines Okafor"
  role: "the life support engineer"
  manner: "Desolate and toneless, certain of doom."
  player: "Commander Reyes"
  talk:
    - ["Petrov reported you, didn't he?", correct, "calm", "I reported Petrov to the director in March. He has not spoken to me since that day.", "Ah, no. In March I reported him to the director, and he hasn't spoken to me since."]
    - ["Who wiped the camera logs?", unknown, "calm", "", "I don't know who wiped the camera logs, alas."]
    - ["You shut off his oxygen.", deny, "angry", "", "I did not shut off his oxygen."]
- name: "Brother Wilfrid"
  role: "the cellarer"
  manner: "Penitent and prayerful, groaning over the world's sins."
  player: "Archdeacon Peter"
  talk:
    - ["The miller cheated the abbot.", correct, "troubled", "The abbot cheated the miller over the rent last year. The miller has not complained because his son lives here.", "Ah, no. Last year the abbot cheated the miller on the rent. The miller's son lives here, so the miller hasn't complained."]
    - ["where was the pilgrim going", unknown, "calm", "", "I couldn't say where the pilgrim was going, Archdeacon."]
    - ["Who moved the relic?", unknown, "calm", "", "I have no idea who moved the relic."]
    - ["You weren't at prayers.", admit, "ashamed, close to tears", "I slept in the bakehouse during midnight prayers. I did not wake until Brother Paul shook me.", "I confess it, heaven forgive me. During midnight prayers I slept in the bakehouse, and didn't wake till Brother Paul shook me."]
