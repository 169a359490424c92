- name: "Casey Mulvane"
  role: "a railroad conductor"
  manner: "Courteous and measured, with old-fashioned manners."
  player: "Agent Pryor"
  talk:
    - ["Who rides in the mail car?", answer, "calm", "Two armed clerks ride in the mail car as far as Ogden.", "Two armed clerks, Agent. They ride there as far as Ogden."]
    - ["You hit the brakeman first.", correct, "angry", "The brakeman hit me first, behind the roundhouse. I walked away because I needed the job.", "With respect, no. He struck me first, behind the roundhouse. I needed the job, so I walked away."]
    - ["Who uncoupled the caboose?", unknown, "calm", "", "I regret that I do not know who uncoupled the caboose."]
- name: "Percival Drew"
  role: "the school bursar"
  manner: "Formal, precise and unfailingly correct."
  player: "Inspector Rao"
  talk:
    - ["The Head signs the cheques alone?", correct, "calm", "Two governors have signed every cheque since the audit of 1949.", "Forgive me, but that is not so. Since the audit of 1949, two governors have signed every cheque."]
    - ["Who was he writing to?", unknown, "composed", "", "I could not say who he was writing to, Inspector."]
    - ["how old is the matrons husband", unknown, "calm", "", "I do not know how old the matron's husband is."]
    - ["You've been cooking the books.", deny, "stiff and offended", "", "I have most certainly not been cooking the books."]
- name: "Lorna Tibbs"
  role: "the hat-check girl at a Chicago jazz club, 1927"
  manner: "Carefully genteel; always on her best behaviour."
  player: "Detective Rourke"
  talk:
    - ["So he tipped you ten dollars.", correct, "calm", "Mr Galvin gave me fifty cents on his way out.", "I beg your pardon, but no. On his way out, Mr Galvin gave me fifty cents."]
    - ["who owns the black packard", unknown, "wary and guarded", "", "I am afraid I do not know who owns the black Packard."]
    - ["What happened here?", overview, "frightened, stammering", "The club's owner, Sal Marino, was found shot in his office at dawn.", "At dawn, Sal Marino, the club's owner, was f-found shot in his office. Forgive me. What do you wish to know?"]
- name: "Dr Miriam Adler"
  role: "a virologist at a Boston laboratory, 2004"
  manner: "Grave and scrupulously polite."
  player: "Detective Shea"
  talk:
    - ["Who can open the freezer?", answer, "calm", "Only Dr Patel and I know the code to the sample freezer.", "Only Dr Patel and I, Detective. We alone know the sample freezer's code."]
    - ["when did you count the vials", answer, "composed", "I counted twenty-four vials on Monday evening. There were only twenty-two on Tuesday morning.", "On Monday evening, and I counted twenty-four. On Tuesday morning there were only twenty-two."]
    - ["Why was Owen working nights?", answer, "calm", "Owen was working nights because his thesis was due in May.", "Because his thesis was due in May, as it happens."]
    - ["Look at this: A cracked pager.", answer, "broken, close to tears", "I paged Owen three times after 11:30. He did not call me back that night.", "After 11:30 I paged Owen three times, and he never called back that night."]
- name: "Lucia Ferreira"
  role: "a hotel chambermaid"
  manner: "Soft-spoken and deferential."
  player: "Inspector Brandt"
  talk:
    - ["Do you like working here?", answer, "warming to you", "I send half my wages to my mother every month.", "If I may say so, every month I send my mother half my wages."]
    - ["You work on the top floor?", correct, "calm", "I have worked on the first floor since Easter. Greta does the top floor and the attics.", "With respect, no. Since Easter I have worked on the first floor, and Greta does the top floor and the attics."]
    - ["Where is his passport?", unknown, "calm", "", "I do not know where his passport is, Inspector."]
    - ["You stole his watch.", deny, "frightened, stammering", "", "I did n-not steal his watch, I assure you."]
- name: "Nuria Soler"
  role: "an architect at a Barcelona design office, 2023"
  manner: "Poised, formal, never uses a careless word."
  player: "Sergeant Puig"
  talk:
    - ["when did the video call end", answer, "calm", "My video call with the Dubai client ended at 7:25.", "At 7:25, Sergeant. It was my call with the Dubai client."]
    - ["Who changed the drawings?", answer, "angry", "Jordi changed the balcony drawings in March. I refused to sign them because they were unsafe.", "Jordi did, in March. The balcony drawings were unsafe, so I refused to sign them."]
    - ["Can anyone get on the roof?", answer, "composed", "The roof door locks itself at eight every evening.", "I can tell you that every evening at eight, the roof door locks itself."]
    - ["Look at this: A takeaway receipt.", answer, "calm", "Three of us worked late on Wednesday. The intern went out for coffee at about nine.", "On Wednesday three of us worked late, and at about nine the intern stepped out for coffee."]
- name: "General Tian"
  role: "the commander of the frontier garrison"
  manner: "Stately and ceremonious, as though addressing a court."
  player: "Envoy Lu"
  talk:
    - ["You flogged the scout.", correct, "composed", "Captain Fang flogged the scout while I was away.", "Permit me to correct you. While I was away, Captain Fang flogged the scout."]
    - ["Where did the silver go?", unknown, "calm", "", "I could not say where the silver went."]
    - ["Give me your report.", overview, "grave and steady", "The paymaster was found dead below the wall at sunrise. No caravan may leave until the killer is caught.", "At sunrise the paymaster was found dead below the wall. Until the killer is caught, no caravan may leave. What do you wish to know?"]
- name: "Tamsin Oyelaran"
  role: "an engineer at an Antarctic station"
  manner: "Quietly courteous, a little old-fashioned."
  player: "Marshal Keane"
  talk:
    - ["When did the generator fail?", answer, "calm", "The generator failed at 2:10 on Saturday morning. The station had no heat for ninety minutes.", "At 2:10 on Saturday morning. For ninety minutes the station had no heat."]
    - ["who signed out the snowmobile", answer, "calm", "Dr Ivanov signed out the snowmobile an hour before the blizzard.", "Dr Ivanov did, Marshal, an hour before the blizzard."]
    - ["Was it an accident?", answer, "wary and guarded", "I found sugar in the fuel when I drained the tank. I had changed the filter only two days earlier.", "When I drained the tank, I found sugar in the fuel. Only two days earlier, I should add, I had changed the filter."]
    - ["How many winters have you done?", answer, "at ease", "I have done four winters at this station.", "Four winters at this station, to be exact, Marshal."]
- name: "Orla Finch"
  role: "the griffin keeper of the Couriers' Guild"
  manner: "Gentle, dignified and respectful."
  player: "Justiciar Rook"
  talk:
    - ["The griffin attacked Dorran.", correct, "calm", "Dorran whipped the griffin in the yard on Monday. It did not bite him even then.", "I fear you are mistaken. On Monday Dorran whipped it in the yard, and even then the griffin did not bite him."]
    - ["what was in the satchel", unknown, "calm", "", "I do not know what was in the satchel, Justiciar."]
    - ["Who was Dorran meeting?", unknown, "composed", "", "I am afraid I could not say who Dorran was meeting."]
    - ["You swapped the mounts.", admit, "broken, close to tears", "I gave Dorran the old griffin because he was cruel. I did not warn him before he took off.", "I must own it. Dorran was cruel, so I gave him the old griffin. Before he took off, I gave him no warning."]
- name: "Hester Gudgeon"
  role: "the owner of a dairy farm"
  manner: "Sober and mannerly, with a chapel-goer's gravity."
  player: "Constable Finch"
  talk:
    - ["Tell me what's going on.", overview, "calm", "Jacob Tarrant was found drowned in the sheep dip on Sunday morning.", "I regret to say that on Sunday morning Jacob Tarrant was found drowned in the sheep dip. What may I tell you, Constable?"]
    - ["when do you milk the cows", answer, "calm", "I milk the cows at half past four every morning.", "Every morning at half past four, I assure you."]
    - ["Did the dogs bark?", answer, "wary and guarded", "I did not hear the dogs bark all night. They always bark when a stranger comes.", "I never heard them bark all night, and when a stranger comes they always do."]
    - ["Why?", answer, "sad and subdued", "I sold the lower meadow because the harvest failed. I got only ninety pounds for it in the end.", "The harvest failed, so I sold the lower meadow. In the end I received only ninety pounds."]
- name: "Julian Mordaunt"
  role: "the younger son"
  manner: "Well-bred and painstakingly civil."
  player: "Inspector Hale"
  talk:
    - ["Any secret passages?", answer, "calm", "My grandfather bricked up the back stairs after the fire of 1902.", "As it happens, after the fire of 1902 my grandfather bricked up the back stairs."]
    - ["So you get the title.", correct, "composed", "My brother Edmund gets the title now that Father is dead.", "Forgive me, but that is not so. Now that Father is dead, my brother Edmund gets it."]
    - ["When does the post come?", unknown, "calm", "", "I have no idea when the post comes, Inspector."]
    - ["That's not your father's signature.", admit, "frightened, stammering", "I signed Father's name on a cheque in April. He found out two days before he died.", "I c-cannot in honour deny it. In April I signed Father's name on a cheque. Two days before he died, he found out."]
- name: "Beatriz Salgado"
  role: "a teacher at a Buenos Aires tango hall, 1938"
  manner: "Gracious and stately, every phrase a small bow."
  player: "Inspector Ferro"
  talk:
    - ["who did Ramon dance with", answer, "calm", "Ramon danced with the judge's daughter for most of the night.", "With the judge's daughter, Inspector, for most of the night."]
    - ["Where did you go at the interval?", answer, "wary and guarded", "I went up to the roof at the interval. I smoked there alone for ten minutes.", "Up to the roof, where I smoked for ten minutes, alone."]
    - ["Look at this: A red shoe.", answer, "composed", "I lent my red shoes to Celia on Thursday afternoon.", "Permit me to say that on Thursday afternoon I lent Celia my red shoes."]
    - ["why did the band stop", answer, "calm", "The band stopped because the lights failed. The caretaker brought candles a few minutes later.", "Because the lights failed. A few minutes later, the caretaker brought candles."]
- name: "Agnes Moffat"
  role: "the hospital matron"
  manner: "Starched, grave and correct."
  player: "Inspector Cale"
  talk:
    - ["When did you make your round?", answer, "calm", "I made my round from ten until a quarter to eleven.", "From ten until a quarter to eleven, Inspector, if you please."]
    - ["is any morphine missing", answer, "frightened", "I counted twelve phials of morphine on Sunday night. There were only nine on Monday morning.", "On Sunday night I counted twelve phials of morphine. On Monday morning there were only nine."]
    - ["Who runs the fever ward?", answer, "composed", "Sister Imrie has run the fever ward since 1908.", "Sister Imrie does, and she has done so since 1908."]
    - ["Why did you dismiss Nurse Tolley?", answer, "calm", "I dismissed Nurse Tolley because she lied to me. She left the hospital on the first of March.", "Because she lied to me. On the first of March she left the hospital."]
- name: "Hattie Boone"
  role: "the hotel and saloon keeper"
  manner: "A genteel lady, polite whatever the company."
  player: "Marshal Tate"
  talk:
    - ["Lucy is Cal's wife, right?", correct, "calm", "Lucy is Cal's sister, not his wife. She married the blacksmith two years ago in Denver.", "I beg your pardon, but no. She is Cal's sister. Two years ago she married the blacksmith in Denver."]
    - ["whose horse was out back", unknown, "calm", "", "I could not say whose horse was out back."]
    - ["How much did the banker carry?", unknown, "warming to you", "", "I truly do not know how much the banker carried, Marshal."]
    - ["You lied about the back room.", admit, "frightened, close to tears", "I let Cal hide in the back room on Friday night. I did not tell anyone because he threatened my son.", "I owe you the truth. On Friday night I let Cal hide in the back room. He threatened my son, so I told no one."]
- name: "Dr Leopold Strang"
  role: "the house surgeon"
  manner: "Solemn, with a courtly bedside manner."
  player: "Superintendent Vick"
  talk:
    - ["You prescribed thirty drops.", correct, "composed", "I prescribed ten drops of laudanum on her first day. I never raised the dose while she was here.", "Permit me to correct you. On her first day I prescribed ten drops of laudanum. While she was here, I never raised the dose."]
    - ["Had she made a will?", unknown, "calm", "", "I do not know whether she had made a will, Superintendent."]
    - ["who switched off the corridor light", unknown, "calm", "", "I could not say who switched off the corridor light."]
    - ["The porter smelled whisky on you.", admit, "ashamed", "I drank two glasses of whisky before I came on duty.", "I must own it. Before I came on duty, I drank two glasses of whisky."]
- name: "Angus Tulloch"
  role: "the head gardener"
  manner: "A deferential old retainer, slow and respectful."
  player: "Inspector Blythe"
  talk:
    - ["Where do you keep the weedkiller?", answer, "calm", "I keep the weedkiller on the top shelf of the potting shed.", "In the potting shed, Inspector, on the top shelf."]
    - ["any footprints", answer, "calm", "I found two footprints in the rose bed at seven. They were not there when I raked it.", "At seven I found two in the rose bed. When I raked it, they were not there."]
    - ["Who moved the ladder?", answer, "warming to you", "The glazier's boy moved the ladder on Monday afternoon.", "The glazier's boy did, as it happens, on Monday afternoon."]
    - ["Does her ladyship care for the garden?", answer, "composed", "Lady Kinross asked me for foxgloves last week. I cut her a dozen before breakfast on Friday.", "Last week Lady Kinross asked me for foxgloves, and on Friday, before breakfast, I cut her a dozen."]
- name: "Philippa Strang"
  role: "a botanist on a jungle expedition"
  manner: "Keeps her drawing-room manners in all circumstances."
  player: "Commissioner Alves"
  talk:
    - ["Where do you keep the curare?", answer, "wary and guarded", "I keep the curare in a tin under my cot. The seal was unbroken on Wednesday night.", "In a tin under my cot. On Wednesday night the seal was unbroken."]
    - ["how fast does it work", answer, "calm", "Curare stops a man's breathing in about ten minutes.", "In about ten minutes, Commissioner, curare stops a man's breathing."]
    - ["Who took the second canoe?", answer, "calm", "Mr Bellamy took the second canoe before breakfast. He came back on foot late in the evening.", "Mr Bellamy did, before breakfast. Late in the evening he returned on foot."]
    - ["Did you sleep well?", answer, "warming to you", "I was awake with a fever from midnight until dawn.", "From midnight until dawn I was awake with a fever, I must tell you."]
- name: "Hamish Ngata"
  role: "a physiotherapist at an Auckland rugby ground, 2011"
  manner: "A gentle man, formal even under provocation."
  player: "Sergeant Keane"
  talk:
    - ["You passed him fit.", correct, "calm", "I told the coach on Thursday that Sione was not fit.", "With respect, no. On Thursday I informed the coach that Sione was not fit."]
    - ["what did his agent want", unknown, "calm", "", "I am afraid I have no idea what his agent wanted."]
    - ["You gave him the overdose.", deny, "angry", "", "I did not give him the overdose, Sergeant."]
- name: "Dermot Fahy"
  role: "a night guard at a Dublin insurance office, 1995"
  manner: "Respectful and ceremonious, like an old commissionaire."
  player: "Inspector Quinn"
  talk:
    - ["Was he a fair boss?", answer, "calm", "Mr Costello gave every cleaner a turkey at Christmas.", "I can tell you that at Christmas Mr Costello gave each cleaner a turkey."]
    - ["what claim was he checking", unknown, "composed", "", "I do not know what claim he was checking."]
    - ["The barman says you were in the pub.", admit, "ashamed and shaken", "I slipped out to the pub at half past eleven. I left the door unlocked for twenty minutes.", "I cannot in honour deny it. At half past eleven I slipped out to the pub, and for twenty minutes I left the door unlocked."]
- name: "Kavi Raman"
  role: "the hydroponics technician"
  manner: "Mild, polite and rather solemn."
  player: "Marshal Ito"
  talk:
    - ["Are you happy here?", answer, "broken, close to tears", "I came to the station four years ago. I have not seen my mother since I left Earth.", "Four years ago I came to the station. Since I left Earth, I have not seen my mother."]
    - ["Lena is your supervisor.", correct, "calm", "I have been Lena's supervisor since January. She does not work in the garden at night.", "I fear you are mistaken. Since January I have been her supervisor. At night, I should add, she does not work in the garden."]
    - ["Who jammed the hatch?", unknown, "calm", "", "I do not know who jammed the hatch, Marshal."]
    - ["Look at this: A foxglove leaf.", admit, "ashamed", "I grew foxglove behind the water tanks without a permit.", "I owe you the truth. I grew foxglove behind the water tanks, and I had no permit."]
- name: "Pavel Dvorak"
  role: "the secretary of a Prague chess club, 1966"
  manner: "Punctilious old-world courtesy."
  player: "Captain Benes"
  talk:
    - ["Who played Mr Sykora?", answer, "calm", "Dr Hruby played Mr Sykora at the window table on Tuesday.", "Dr Hruby did, Captain, on Tuesday, at the window table."]
    - ["how long did the game last", answer, "composed", "The game lasted four hours and ten minutes. I stopped the clocks when Mr Sykora collapsed.", "Four hours and ten minutes. When Mr Sykora collapsed, I stopped the clocks."]
    - ["Could he travel abroad?", answer, "wary and guarded", "The police took away Mr Sykora's passport after the Zurich tournament.", "After the Zurich tournament, the police took away Mr Sykora's passport."]
    - ["Why?", answer, "frightened, stammering", "I opened the window because the stove was smoking. I forgot to shut it before I left.", "The stove was s-smoking, so I opened the window. Before I left, I forgot to close it."]
- name: "Idris Pugh"
  role: "a colliery lampman"
  manner: "Grave as a deacon, and as civil."
  player: "Inspector Vaughan"
  talk:
    - ["How many lamps did you hand out?", answer, "calm", "I handed out eighty-two lamps for the night shift.", "Eighty-two for the night shift, Inspector, to be exact."]
    - ["who came up last", answer, "calm", "Owen Bevan came up last, at twenty past six. He had no cap and no jacket with him.", "Owen Bevan, at twenty past six. He had neither cap nor jacket with him."]
    - ["Is the east seam still worked?", answer, "composed", "The east seam has been closed since the flood of 1908.", "It has been closed ever since the flood of 1908, I must tell you."]
    - ["Did you notice anything odd?", answer, "uneasy", "I smelled tobacco near the powder store at midnight. I told the overman as soon as he arrived.", "At midnight I smelled tobacco near the powder store. As soon as the overman arrived, I informed him."]
- name: "Lucia Montero"
  role: "a painter's model at a Mexico City studio, 1934"
  manner: "Demure and convent-polite."
  player: "Inspector Ruiz"
  talk:
    - ["How long did you pose?", answer, "calm", "I posed for the maestro by the north window from ten until three.", "From ten until three, Inspector. I posed for the maestro by the north window."]
    - ["who came to the studio", answer, "calm", "A dealer from New York came at noon. The maestro sent him away after five minutes.", "A dealer from New York, at noon. After five minutes the maestro sent him away."]
    - ["Was he in good health?", answer, "broken, close to tears", "The maestro had been losing his sight since the winter.", "Ever since the winter, the maestro had been losing his sight."]
    - ["Look at this: A slashed canvas.", answer, "frightened", "That canvas was on the easel when I left. The maestro had worked on it for a year.", "When I left, it was on the easel. The maestro had spent a year working on it."]
- name: "Magnus Isbister"
  role: "the principal lighthouse keeper"
  manner: "Dignified and deliberate; speaks as if under oath."
  player: "Sergeant Moar"
  talk:
    - ["How many oil cans were in the store?", answer, "calm", "I counted fourteen oil cans in the store on Monday. There were only eleven on Wednesday morning.", "I counted fourteen on Monday, but on Wednesday morning there were only eleven."]
    - ["You slept through the storm.", correct, "angry", "I stayed awake in the lantern room until the storm ended.", "Indeed I did not, Sergeant. Until the storm ended, I remained awake in the lantern room."]
    - ["Who cut the mooring rope?", unknown, "calm", "", "I could not say who cut the mooring rope."]
- name: "Nora Quill"
  role: "a probationer nurse"
  manner: "Gentle, proper and deferential to authority."
  player: "Detective Ashby"
  talk:
    - ["Was the ward cold?", answer, "calm", "I found the end window open just before dawn.", "If I may say so, just before dawn I found the end window open."]
    - ["What did the doctor write on the chart?", unknown, "calm", "", "I do not know what the doctor wrote on the chart."]
    - ["You were seen asleep at the desk.", admit, "ashamed, close to tears", "I fell asleep at the desk for twenty minutes. I did not tell Sister because I was afraid.", "I must own it. For twenty minutes I was asleep at the desk. I was afraid, so I did not tell Sister."]
- name: "Clara Whitcomb"
  role: "the schoolteacher"
  manner: "Prim, genteel and beautifully spoken."
  player: "Sheriff Yates"
  talk:
    - ["Who walked you home?", answer, "uneasy", "The doctor's son walked me home after the social. He did not come in because it was late.", "The doctor's son, after the social. It was late, so he did not come in."]
    - ["when does school let out", answer, "calm", "School lets out at half past three on weekdays.", "At half past three on weekdays, Sheriff, if you please."]
    - ["What did you see from the window?", answer, "composed", "I saw a grey horse outside the bank at 9:45. It was not there when I looked again.", "A grey horse outside the bank, at 9:45. When I looked again, it was not there."]
    - ["Whose boy is Sam?", answer, "calm", "Sam is the barber's nephew, not his son. He has lived at the shop since his mother died.", "He is the barber's nephew, rather than the son. Since his mother died, Sam has lived at the shop."]
- name: "Marcus Vettius"
  role: "the steward of the villa"
  manner: "The perfect servant: smooth, grave, deferential."
  player: "Prefect Galba"
  talk:
    - ["You sent for the doctor at noon.", correct, "calm", "I sent for the Greek doctor at dawn.", "Permit me to correct you. It was dawn when I sent for the Greek doctor."]
    - ["Look at this: A bronze ring.", unknown, "wary and guarded", "", "I am afraid I do not know anything about that bronze ring."]
    - ["Tell me what happened.", overview, "calm", "Senator Cornelius was found dead in the bath house at dawn.", "I regret to say that at dawn Senator Cornelius was found dead in the bath house. Where would you care to begin?"]
- name: "Pip Tallow"
  role: "an apprentice of the Alchemists' Guild"
  manner: "Young, solemn and exceedingly well-mannered."
  player: "Inquisitor Vane"
  talk:
    - ["when did you leave the lab", answer, "uneasy", "I left the laboratory at nine bells. Master Quill was not alone when I shut the door.", "At nine bells. When I shut the door, Master Quill was not alone."]
    - ["Who mixes the sleeping draught?", answer, "calm", "Mistress Yarrow mixes the sleeping draught every evening.", "Mistress Yarrow does, Inquisitor, every evening, I may say."]
    - ["What did you smell?", answer, "frightened, stammering", "I smelled burnt hair on the cellar stairs. I did not go down because I had no lamp.", "B-burnt hair, on the cellar stairs. I had no lamp, so I did not go down."]
    - ["Did Quill have enemies?", answer, "calm", "The guild elects a new master every seven years.", "Permit me to say that every seven years the guild elects a new master."]
- name: "Dr Sigrid Holm"
  role: "a physicist at a Stockholm institute, 1972"
  manner: "Reserved, formal and even-toned."
  player: "Inspector Ek"
  talk:
    - ["How long did the experiment run?", answer, "calm", "The experiment ran in the basement from noon until four the next morning.", "From noon until four the next morning. It ran in the basement, I should add."]
    - ["who switched on the current", answer, "composed", "Nils switched on the current at 10:05. I was reading the dials at that moment.", "Nils did, at 10:05. At that moment I was reading the dials."]
    - ["What's your opinion of Lindqvist?", answer, "irritated", "I think Lindqvist is a careless worker and a dreadful gossip.", "With respect, Inspector, I consider him a careless worker and a dreadful gossip."]
    - ["Look at this: A burnt glove.", answer, "calm", "The institute bought new rubber gloves in August. The old pairs were thrown away the same week.", "In August the institute purchased new rubber gloves, and that same week the old pairs were thrown away."]
- name: "Thaddeus Orme"
  role: "an inspector of lighthouses"
  manner: "Stately and official, a gentleman of the old school."
  player: "Magistrate Cole"
  talk:
    - ["When did you land on the rock?", answer, "calm", "I landed on the rock at 2:15 on the fourth of November.", "On the fourth of November, Magistrate, at 2:15, to be exact."]
    - ["What did the log say?", answer, "uneasy", "I found no entries in the log after Sunday. The last page was stained with lamp oil.", "After Sunday I found no entries, and the last page had lamp oil stains."]
    - ["how far can the light be seen", answer, "composed", "The light can be seen for eighteen miles in clear weather.", "For eighteen miles in clear weather, I assure you."]
    - ["Why did you dismiss Renwick?", answer, "angry", "I dismissed Renwick because he slept on watch. I had warned him twice in the summer.", "Because he slept on watch. Twice in the summer I had warned him, I may say."]
- name: "Joanne Tremblay"
  role: "the manager of a Montreal ice rink, 1984"
  manner: "Impeccably polite, never raises her voice."
  player: "Detective Roy"
  talk:
    - ["The coach hit the referee, right?", correct, "calm", "The referee pushed the coach in the tunnel. I separated them before anyone was hurt.", "Forgive me, but that is not so. The referee pushed him in the tunnel. Before anyone was hurt, I separated them."]
    - ["whose skates are those", unknown, "calm", "", "I have no idea whose skates those are, Detective."]
    - ["When did he last ring his mother?", unknown, "composed", "", "I could not say when he last rang his mother."]
    - ["You stole the gate money.", deny, "deeply hurt", "", "I did not steal the gate money, I assure you."]
- name: "Yusuf Demir"
  role: "the foreman of a desert dig"
  manner: "Courtly, grave and unhurried."
  player: "Major Crewe"
  talk:
    - ["When did you open the tomb?", answer, "calm", "I opened the tomb an hour after sunrise. Sir Aubrey went in alone while we waited outside.", "An hour after sunrise. While we waited outside, Sir Aubrey went in alone."]
    - ["Why did the diggers leave?", answer, "composed", "The diggers left because they had not been paid.", "Because they had not been paid, Major, I must tell you."]
    - ["Look at this: A clay seal.", answer, "calm", "I dug up that seal near the east wall. I handed it to Miss Farrow the same evening.", "I dug it up near the east wall, and that same evening I gave it to Miss Farrow."]
    - ["who guards the camp", answer, "warming to you", "My eldest son guards the camp from dusk until dawn.", "My eldest son does, Major, from dusk until dawn."]
