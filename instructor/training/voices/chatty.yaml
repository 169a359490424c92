- name: "Effie Lamont"
  role: "a lighthouse keeper's daughter"
  manner: "Sunny and talkative, delighted to have company."
  player: "Inspector Baird"
  talk:
    - ["What did you find on the rocks?", answer, "calm", "I found a leather satchel on the rocks at low tide.", "A leather satchel, would you believe! I found it there at low tide."]
    - ["did the foghorn sound", answer, "frightened, stammering", "I heard the foghorn from ten until nearly one. It stopped suddenly while the fog was still thick.", "I heard it from t-ten till nearly one. The fog was still thick when it suddenly stopped."]
    - ["How many steps are there?", answer, "at ease", "There are ninety-six steps between the kitchen and the lantern.", "Ooh, now, it's ninety-six, Inspector, between the kitchen and the lantern."]
    - ["Who taught you to row?", answer, "calm", "Uncle Hamish taught me to row when I was seven. I row to the village every Saturday morning.", "Uncle Hamish did, when I was seven. Every Saturday morning I row to the village, you know."]
- name: "Dermot Fahy"
  role: "a night guard at a Dublin insurance office, 1995"
  manner: "A kindly old talker who loves a chinwag."
  player: "Inspector Quinn"
  talk:
    - ["When do you do your rounds?", answer, "calm", "I walk all five floors at ten, at one and at four.", "At ten, one and four, Inspector, and I walk all five floors, you know."]
    - ["who signed in last", answer, "composed", "Miss Tierney signed in last, at 11:10. She was carrying a suitcase when she went upstairs.", "That was Miss Tierney, at 11:10. When she went upstairs she was carrying a suitcase!"]
    - ["Did the dog bark?", answer, "calm", "My dog did not bark once between midnight and dawn.", "Do you know, between midnight and dawn my dog never barked once."]
    - ["Then what?", answer, "broken, close to tears", "I found Mr Costello on the landing at five. I rang for an ambulance from his office.", "At five I found Mr Costello on the landing, and I phoned an ambulance from his office."]
- name: "Hester Gudgeon"
  role: "a dairy farmer"
  manner: "Homely and comfortable; mothers everybody."
  player: "Constable Finch"
  talk:
    - ["Who borrowed your cart?", answer, "calm", "Ned Hollis borrowed my cart on Saturday afternoon.", "Ooh, now, that was Ned Hollis. He borrowed it on Saturday afternoon."]
    - ["You left the gate open.", correct, "cross", "I chained the gate at sunset. It was still chained when I came out with the pails.", "Oh, no! I chained it at sunset, and when I came out with the pails it was still chained."]
    - ["What did the vicar want?", unknown, "calm", "", "I don't know what the vicar wanted, Constable."]
    - ["whos bootprints are these", unknown, "placid", "", "I couldn't say whose bootprints those are."]
- name: "Demetrios"
  role: "the attendant at the public baths"
  manner: "A cheerful gossip, always leaning in."
  player: "Centurion Varro"
  talk:
    - ["Who left last?", answer, "calm", "The oil merchant left last on Tuesday. His brother did not wait for him because it was raining.", "On Tuesday it was the oil merchant. It was raining, you see, so his brother didn't wait for him."]
    - ["when do the women bathe", answer, "relaxed", "The women use the baths from dawn until noon.", "Bless you, Centurion, they have the baths from dawn till noon."]
    - ["What did you find?", answer, "calm", "I found a wet cloak behind the furnace. It was not there when I swept at midday.", "A wet cloak, behind the furnace! And when I swept at midday, it wasn't there."]
    - ["Did they quarrel?", answer, "wary and guarded", "Rufus shouted at his father-in-law in the hot room. The old man said nothing until Rufus had gone.", "Rufus yelled at his father-in-law in the hot room. The old man didn't speak till Rufus had gone."]
- name: "Horace Pell"
  role: "the hall porter of a London gentlemen's club, 1924"
  manner: "Cosy and confiding, like a favourite uncle."
  player: "Inspector Garrod"
  talk:
    - ["You dozed off at your desk.", correct, "calm", "I was awake and at my desk from six until two.", "Bless you, no! From six till two I was at my desk, and awake."]
    - ["Who won at cards?", unknown, "composed", "", "I haven't the faintest idea who won at cards."]
    - ["Tell me what's going on.", overview, "upset", "Sir Giles Orme was found dead in the smoking room at midnight.", "Oh, at midnight Sir Giles Orme was found dead in the smoking room. Now, what would you like to know?"]
- name: "Mei Lin Chow"
  role: "a switchboard operator at a Shanghai bank, 1935"
  manner: "Bright, friendly and bubbling with chatter."
  player: "Inspector Hsu"
  talk:
    - ["Mr Lau is your uncle, I gather.", correct, "calm", "Mr Lau is my landlord, and I have rented his attic for six years.", "Oh, no, he's my landlord! I've rented his attic for six years, you see."]
    - ["whats the combination of the safe", unknown, "calm", "", "I don't know the combination of the safe."]
    - ["Where did Mr Fong go for lunch?", unknown, "easy", "", "I have no idea where Mr Fong went for lunch."]
- name: "Winifred Sayle"
  role: "the village schoolmistress"
  manner: "Motherly; treats grown men like nice little boys."
  player: "Detective Horne"
  talk:
    - ["What's all this about?", overview, "shaken", "The school inspector was found drowned in the mill pond on Wednesday morning.", "Oh, on Wednesday morning the school inspector was found drowned in the mill pond. Now, what would you like to ask me?"]
    - ["How many children came that day?", answer, "calm", "I had twenty-three children in class that day. The Budd twins stayed away because they had measles.", "I had twenty-three in class. The Budd twins had measles, you see, so they stayed away."]
    - ["when did mr alcock leave", answer, "composed", "Mr Alcock left the schoolroom at twenty past four.", "Now, let me see, it was twenty past four when he left the schoolroom, Detective."]
    - ["And after that?", answer, "calm", "I marked copybooks until the light failed. I went home by the footpath at about half past six.", "I marked copybooks till the light went, and at about half past six I took the footpath home."]
- name: "Professor Ansel Wray"
  role: "a polar geologist"
  manner: "Genial, grandfatherly and fond of a natter."
  player: "Commander Holt"
  talk:
    - ["This is your first expedition, I gather.", correct, "calm", "I went on two expeditions before this one.", "Goodness me, no! Before this one I'd been on two expeditions, you know."]
    - ["Who broke the wireless?", unknown, "calm", "", "I don't know who broke the wireless, Commander."]
    - ["We found the tins under your bunk.", admit, "ashamed", "I took six tins from the stores in June. I hid them because I was afraid of starving.", "Oh, you've caught me. In June I took six tins from the stores. I was afraid of starving, so I hid them."]
- name: "Kit Fennel"
  role: "a boy player at a Bankside playhouse"
  manner: "A merry chatterbox, friendly with all comers."
  player: "Constable Dray"
  talk:
    - ["You played the nurse.", correct, "calm", "I played the queen in all five acts.", "Bless you, no, Constable! In all five acts I played the queen, you know."]
    - ["Who was the masked man?", unknown, "calm", "", "I haven't the faintest idea who the masked man was."]
    - ["This cloak was found at the pawnshop.", admit, "close to tears", "I took the cloak from the tiring house last Sunday. I pawned it because I was hungry.", "Oh, I'd best own up. Last Sunday I took it from the tiring house. I was hungry, so I pawned it."]
    - ["You swapped the blades.", deny, "hurt and angry", "", "I never swapped the blades, and that's the truth!"]
- name: "Cecily Lorne"
  role: "the heir's fiancee"
  manner: "Warm and gossipy; everyone is her dearest friend."
  player: "Detective Wills"
  talk:
    - ["Who did you dance with?", answer, "calm", "I danced with Toby Carstairs until the band stopped.", "Between you and me, it was Toby Carstairs, right up till the band stopped."]
    - ["did you go on the terrace", answer, "composed", "I went out on the terrace at about midnight. I came back in because it began to rain.", "At about midnight I popped out on the terrace, but it began to rain, so I came back in."]
    - ["When's the wedding?", answer, "warming to you", "I am marrying Gerald on the ninth of June.", "Ooh, now, it's the ninth of June, Detective! I'm marrying Gerald, you know."]
    - ["Look at this: A silver cigarette case.", answer, "calm", "Gerald's uncle won that case at Deauville last summer. I saw it on the piano before dinner.", "Do you know, Gerald's uncle won that last summer, at Deauville. Before dinner I spotted it on the piano."]
- name: "Alec Rennison"
  role: "the purser of an ocean liner"
  manner: "Cheery and sociable, a born fusser-over."
  player: "Captain Hurst"
  talk:
    - ["Look at this: A brass cabin key.", answer, "calm", "I gave Mr Lindqvist a spare key after the boat drill.", "Well, after the boat drill I gave Mr Lindqvist a spare key."]
    - ["You joined the ship at Cherbourg, didn't you?", correct, "relaxed", "I joined the ship at Liverpool on the third of May.", "Goodness me, no! I joined at Liverpool, Captain, on May the third."]
    - ["Who sent the telegram?", unknown, "wary", "", "I couldn't say who sent the telegram."]
- name: "Rosalind Achterberg"
  role: "a diamond mine's bookkeeper"
  manner: "The office auntie, kind and endlessly confiding."
  player: "Detective Naidoo"
  talk:
    - ["Who signed the cheque?", answer, "calm", "Mr Kruger signed the cheque on the ninth of August.", "Now, let me see, that was Mr Kruger, on the ninth of August."]
    - ["how many stones are missing", answer, "frightened, stammering", "Twenty-three stones are missing from the sorting room. The auditors noticed the loss on Monday morning.", "T-twenty-three, from the sorting room. On Monday morning the auditors spotted the loss."]
    - ["Did you work late?", answer, "composed", "I stayed at my desk until a quarter to nine. The manager's light was still on when I left.", "I was at my desk till a quarter to nine, and when I left, the manager's light was still on."]
    - ["Was he a generous man?", answer, "calm", "I have not had a rise in eleven years.", "Between you and me, Detective, it's eleven years since I had a rise."]
- name: "Jenifer Trewin"
  role: "an ore dresser at a tin mine"
  manner: "Neighbourly and soft-hearted, with a ready tongue."
  player: "Justice Carlyon"
  talk:
    - ["Was the ladder safe?", answer, "broken, close to tears", "My father fell from that ladder three years ago.", "Oh, three years ago my father fell from that ladder."]
    - ["You were at the alehouse.", correct, "indignant", "I was at chapel from seven until nine. I have never tasted ale in all my life.", "Oh, no! From seven till nine I was at chapel, and I've never in my life tasted ale."]
    - ["Who bought the gunpowder?", unknown, "calm", "", "I have no idea who bought the gunpowder, Justice."]
- name: "Joyce Pickering"
  role: "the games mistress"
  manner: "Jolly, big-hearted and never short of a word."
  player: "Detective Mather"
  talk:
    - ["when did practice end", answer, "calm", "I ended lacrosse practice at a quarter past four. The girls had all gone in by five o'clock.", "I finished lacrosse at a quarter past four, and by five o'clock the girls had all gone in."]
    - ["How many javelins are there?", answer, "at ease", "I counted six javelins in the shed on Monday morning.", "Now, let me see, on Monday morning I counted six in the shed, Detective."]
    - ["Did you go near the pool?", answer, "guarded", "I passed the swimming pool at about half past nine. The gate was open when I went by.", "At about half past nine I passed the pool, and as I went by, the gate was open."]
    - ["Who is to be the next head?", answer, "calm", "Miss Abernethy will be the next head from September 1956.", "Ooh, now, it's to be Miss Abernethy, from September 1956."]
- name: "Anton Weisz"
  role: "a cameraman at a Berlin film studio, 1931"
  manner: "An amiable old gossip who calls everyone dear."
  player: "Inspector Brandt"
  talk:
    - ["How long were you filming?", answer, "calm", "We filmed the ballroom scene from half past six until nine.", "From half past six till nine, Inspector. We were filming the ballroom scene, you see."]
    - ["who moved the lamp", answer, "angry", "Otto moved the big lamp during the lunch break. I did not touch it all afternoon.", "During the lunch break Otto moved the big lamp, and I never touched it all afternoon."]
    - ["Did Fraulein Roth like the director?", answer, "composed", "Fraulein Roth has not spoken to the director since the Vienna premiere.", "Between you and me, she hasn't said a word to the director since the Vienna premiere."]
    - ["How many reels are missing?", answer, "calm", "Three reels are missing from the cutting room. I noticed the gap on the shelf on Tuesday.", "Three, from the cutting room. On Tuesday I spotted the gap on the shelf."]
- name: "Gwen Lacey"
  role: "the night sister at a sanatorium"
  manner: "Soothing and chatty, as if plumping your pillows."
  player: "Inspector Birch"
  talk:
    - ["What can you tell me?", overview, "composed", "Captain Roe vanished from his balcony on Monday night. The gardener found his body at first light.", "On Monday night Captain Roe vanished from his balcony, and at first light the gardener found his body. Now, what would you like to know?"]
    - ["when did you take his temperature", answer, "tearful", "I took Captain Roe's temperature at 9:45. He had no fever for the first time in weeks.", "At 9:45, and for the first time in weeks Captain Roe had no fever."]
    - ["Could he walk?", answer, "calm", "Captain Roe could not walk ten yards without two sticks.", "Bless you, without two sticks Captain Roe couldn't walk ten yards."]
    - ["Who has the room next door?", answer, "calm", "Mr Nakamura has had the next room since early February.", "That's Mr Nakamura, Inspector. He's had it since early February, you know."]
- name: "Agnes Moffat"
  role: "the hospital matron"
  manner: "A mother hen, clucking and kind."
  player: "Inspector Cale"
  talk:
    - ["You telephoned the police first.", correct, "calm", "I telephoned Dr Renwick first, at five past six.", "Oh, no! At five past six I rang Dr Renwick first, you see."]
    - ["Who brought the lilies?", unknown, "composed", "", "I don't know who brought the lilies."]
    - ["This chart has been altered in your ink.", admit, "shaken", "I changed the time on the chart after he died. I did it to protect a young nurse.", "Oh, I'd best own up. After he died I changed the time on it, to protect a young nurse."]
- name: "Gideon Marsh"
  role: "the mining company's agent on the station"
  manner: "Folksy and affable, everybody's pal."
  player: "Auditor Singh"
  talk:
    - ["She was going to fire you.", correct, "calm", "The director promoted me two weeks ago. She never complained about my work in five years.", "Bless you, no! Two weeks ago the director promoted me, and in five years she never complained about my work."]
    - ["Look at this: A cracked data chip.", unknown, "calm", "", "I don't know anything about that data chip, Auditor."]
    - ["These ore figures are false.", admit, "cornered", "I changed the ore figures in June. I did not tell the deputy because he would have reported me.", "Oh, you've caught me. In June I changed them. The deputy would have reported me, so I didn't tell him."]
- name: "Wilbur Tansy"
  role: "the butler"
  manner: "An old dear, homely and talkative."
  player: "Inspector Garrod"
  talk:
    - ["When did you lock the front door?", answer, "calm", "I locked the front door at half past ten.", "Now, let me see, that was at half past ten, Inspector."]
    - ["where were you after dinner", answer, "composed", "I was in the pantry from nine until ten. I polished the silver while Albert held the lamp.", "In the pantry, from nine till ten. Albert held the lamp while I polished the silver."]
    - ["Who inherits the house?", answer, "warming to you", "Sir Giles left the house to his nephew, Rupert Maule.", "Between you and me, Rupert Maule does. He's Sir Giles's nephew, and Sir Giles left it to him."]
    - ["Look at this: A cracked decanter.", answer, "calm", "I filled that decanter with port at six o'clock. It was not cracked when I left the dining room.", "At six o'clock I filled that with port, and when I left the dining room it wasn't cracked."]
- name: "Rafael Quintero"
  role: "a sound engineer at a Miami recording studio, 1979"
  manner: "Warm, open and happiest swapping news."
  player: "Lieutenant Haas"
  talk:
    - ["Who gets the studio now?", answer, "calm", "Marty's sister Gail inherits the studio under his will.", "Well, under Marty's will it goes to his sister Gail."]
    - ["So you fired the drummer.", correct, "calm", "Marty fired the drummer on Monday. I asked Marty to take him back the same night.", "Goodness me, no! Marty fired him, on Monday, and that same night I asked Marty to take him back."]
    - ["wheres the gun", unknown, "frightened, stammering", "", "I d-don't know where the gun is, Lieutenant."]
    - ["Fill me in.", overview, "subdued", "Marty Fisk was found dead in Studio B this morning. The cleaner called the police at six.", "This morning Marty Fisk was found dead in Studio B, and at six the cleaner rang the police. Now, what would you like to know?"]
- name: "Jubal Hatch"
  role: "a silver mine assayer"
  manner: "Good-natured, like a neighbour over the fence."
  player: "Marshal Reed"
  talk:
    - ["You own half the claim.", correct, "calm", "I sold my share to the Widow Tate two winters ago.", "Bless you, no, Marshal! Two winters ago I sold my share to the Widow Tate."]
    - ["Where did he hide the map?", unknown, "easy", "", "I haven't the faintest idea where he hid the map."]
    - ["These weights are false.", admit, "ashamed", "I filed down the weights in the spring. I have cheated eleven miners since that time.", "Oh, it's no use fibbing. In the spring I filed them down, and since then I've cheated eleven miners."]
    - ["You pushed him down the shaft.", deny, "angry", "", "I never pushed him down the shaft, Marshal!"]
- name: "Yumiko Arai"
  role: "a chemist at an Osaka laboratory, 1986"
  manner: "Kindly and chattering; worries whether you have eaten."
  player: "Detective Mori"
  talk:
    - ["How much cyanide is gone?", answer, "composed", "Forty grams of cyanide are missing from the locked cabinet in room twelve.", "Forty grams, would you believe, out of the locked cabinet in room twelve."]
    - ["when did you see Dr Endo", answer, "calm", "I saw Dr Endo in the corridor at 7:20. He did not answer when I greeted him.", "At 7:20, Detective, in the corridor. I said hello and he didn't answer, you know."]
    - ["Did anyone have a grudge?", answer, "wary and guarded", "Professor Kubo removed Sato's name from the paper last autumn.", "Well, last autumn Professor Kubo took Sato's name off the paper."]
    - ["Go on.", answer, "frightened, stammering", "I smelled smoke when I opened the cold room. The alarm did not ring until ten minutes later.", "When I opened the cold room I smelled s-smoke, and the alarm didn't ring till ten minutes later."]
- name: "Ma Lin"
  role: "the ferrywoman"
  manner: "A cheerful granny who talks all the way across."
  player: "Constable Zhou"
  talk:
    - ["who crossed last night", answer, "calm", "I took a monk across the river after dark. He did not pay me until we landed.", "A monk! After dark I took him over the river, and he didn't pay till we landed."]
    - ["Where do you tie up?", answer, "placid", "I tie up my boat below the salt warehouse.", "Bless you, Constable, I keep my boat tied below the salt warehouse."]
    - ["Why not use the bridge?", answer, "calm", "The stone bridge has been shut since the autumn rains.", "Well, ever since the autumn rains the stone bridge has been shut."]
    - ["Did you know the tax collector?", answer, "wary", "The tax collector fined my husband's brother last year. He never fined me because I paid on time.", "Last year he fined my husband's brother. I paid on time, you see, so he never fined me."]
- name: "Dr Yuki Brandt"
  role: "the station's medical officer"
  manner: "All bedside warmth and cosy talk."
  player: "Investigator Cole"
  talk:
    - ["When did you examine him?", answer, "composed", "I examined Captain Ruiz at 06:30. I found no wounds when I took off his suit.", "At 06:30. When I took off Captain Ruiz's suit, I didn't find any wounds."]
    - ["how many doses are missing", answer, "calm", "Three doses of sedative have been missing since Friday.", "Three doses of sedative, Investigator, and they've been gone ever since Friday."]
    - ["Who came to the clinic?", answer, "calm", "The pilot brought her husband to the clinic after dinner. She did not stay while I treated him.", "After dinner the pilot brought her husband in, but she didn't stay while I saw to him."]
    - ["Was he sleeping well?", answer, "grieving", "Captain Ruiz had not slept well since the accident. He never asked me for pills in that time.", "Since the accident Captain Ruiz hadn't slept well, but in that time he never asked me for pills."]
- name: "Priya Raghavan"
  role: "an accountant at a Bangalore software firm, 2016"
  manner: "Bubbly and sisterly, queen of the tea break."
  player: "Inspector Gowda"
  talk:
    - ["When did you badge out?", answer, "calm", "I badged out of the fourth floor office at 8:52.", "Ooh, now, it was 8:52, Inspector, from the fourth floor office."]
    - ["who approved the transfer", answer, "cross", "Mr Menon approved the transfer on the third of May. I never saw the invoice for it.", "Mr Menon did, on the third of May, and I never laid eyes on the invoice."]
    - ["Was Arjun happy here?", answer, "warming to you", "Arjun asked for a move to the Pune office last month.", "Do you know, last month he asked to move to the Pune office."]
    - ["Why were the cameras off?", answer, "relaxed", "The cameras were off because the wiring was being replaced. Everyone was told on Friday.", "The wiring was being replaced, you see, and on Friday everybody was told."]
- name: "Obadiah Rudge"
  role: "the sexton"
  manner: "Surprisingly cheerful, and glad of a gossip."
  player: "Sergeant Pym"
  talk:
    - ["where did you leave your spade", answer, "calm", "I left my spade against the old yew tree. It was lying in the porch the next morning.", "Against the old yew tree. And the next morning it was lying in the porch, would you believe!"]
    - ["How long did the digging take?", answer, "content", "I dug Widow Cray's grave for five hours on Friday.", "Five hours, Sergeant! On Friday I was digging Widow Cray's grave, you see."]
    - ["Does anyone go in the crypt?", answer, "calm", "Nobody has been buried in the crypt since the old squire died.", "Do you know, since the old squire died, nobody's been buried there."]
    - ["Look at this: A brass lantern.", answer, "uneasy", "I lent that lantern to the curate on Thursday evening. He did not bring it back before Sunday.", "On Thursday evening I lent that to the curate, and he didn't return it before Sunday."]
- name: "Silas Crowe"
  role: "the assayer"
  manner: "Chummy, with a nose for everybody's news."
  player: "Sheriff Dade"
  talk:
    - ["Who brought in the ore?", answer, "calm", "Jed Pruitt's partner brought in the ore on Wednesday. Jed did not know about it until Saturday.", "That was Jed Pruitt's partner, on Wednesday, and Jed didn't know till Saturday!"]
    - ["how much gold is in the safe", answer, "composed", "I have eleven ounces of gold in the safe.", "Between you and me, Sheriff, I've got eleven ounces in there."]
    - ["Hear any shots?", answer, "frightened, stammering", "I heard two shots at a quarter to ten. I did not look outside until the street was quiet.", "T-two, at a quarter to ten, and I didn't peep outside till the street was quiet."]
    - ["Who owns the Lucky Star?", answer, "calm", "Widow Haines has owned the Lucky Star mine since April. Her brother-in-law has no share under the deed.", "Widow Haines has had that mine since April. Under the deed, her brother-in-law has no share."]
- name: "Farid Mansour"
  role: "the barman at a Beirut yacht club, 1964"
  manner: "Hospitable and twinkling, full of friendly patter."
  player: "Inspector Khoury"
  talk:
    - ["Where was the yacht headed?", unknown, "calm", "", "I couldn't say where the yacht was headed, Inspector."]
    - ["who phoned him", unknown, "relaxed", "", "I have no idea who phoned him."]
    - ["You water the whisky, don't you?", admit, "embarrassed", "I have watered the whisky since last summer. Mr Saab caught me at it on Sunday.", "Oh, it's no use fibbing. I've watered it since last summer, and on Sunday Mr Saab caught me."]
- name: "Soo-jin Baek"
  role: "a make-up artist at a Seoul television studio, 2021"
  manner: "Affectionate and gossipy, like a good hairdresser."
  player: "Detective Han"
  talk:
    - ["Was he popular with the crew?", answer, "calm", "Mr Yoon paid my mother's hospital bill two winters ago.", "Do you know, two winters ago Mr Yoon paid my mother's hospital bill."]
    - ["who was he texting", unknown, "composed", "", "I don't know who he was texting, Detective."]
    - ["You leaked those photos.", admit, "close to tears", "I sold three photos to a website because I needed the rent.", "Oh, I'd best own up. I needed the rent, so I sold three photos to a website."]
- name: "Ambrose Keel"
  role: "the headmaster"
  manner: "Benign and fatherly, given to fireside chat."
  player: "Inspector Nuttall"
  talk:
    - ["Tell me what happened.", overview, "shaken", "Mr Lisle was found dead in the cricket pavilion at seven this morning.", "Oh, at seven this morning Mr Lisle was found dead in the cricket pavilion. Now, what would you like to ask me?"]
    - ["How long had Lisle taught here?", answer, "calm", "Mr Lisle had taught Latin here for eleven years. I appointed him in the spring of 1921.", "Eleven years, Inspector, and he taught Latin. I took him on in spring 1921, you know."]
    - ["Why did you send Parry home?", answer, "composed", "I sent young Parry home because he struck a prefect.", "Well, he struck a prefect, you see, so I sent him home."]
    - ["were you at evening prayers", answer, "calm", "I led evening prayers from eight until half past. The bursar was not there when I called the roll.", "I led them, from eight till half past. When I called the roll, the bursar wasn't there."]
- name: "Horace Dimmock"
  role: "the butler"
  manner: "More nanny than butler; fond and fussing."
  player: "Inspector Garrod"
  talk:
    - ["You rang the gong at eight, didn't you?", correct, "calm", "I rang the gong at a quarter past seven.", "Goodness me, no! It was a quarter past seven when I rang it."]
    - ["Who sent the telegram?", unknown, "composed", "", "I haven't the faintest idea who sent the telegram."]
    - ["The cellar book doesn't add up. Explain it.", admit, "ashamed", "I sold six bottles of claret to the innkeeper because I owed money.", "Oh, you've caught me. I owed money, you see, so I sold the innkeeper six bottles of claret."]
- name: "Lady Wen"
  role: "the governor's second wife"
  manner: "Sweet-natured, informal and eager for a heart-to-heart."
  player: "Censor Liu"
  talk:
    - ["Did your husband write to the capital?", answer, "composed", "My husband wrote to the capital twice last winter. He had no reply before the New Year.", "Last winter he wrote there twice, and before the New Year he'd had no reply."]
    - ["Where is the official seal?", unknown, "calm", "", "I don't know where the official seal is, Censor."]
    - ["Look at this: A pawn ticket.", admit, "embarrassed", "I pawned my pearls in the autumn to pay my brother's debts.", "Oh, it's no use fibbing. In the autumn I pawned my pearls to settle my brother's debts."]
