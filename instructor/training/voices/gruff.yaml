- name: "Ada Loveday"
  role: "the village shopkeeper"
  manner: "Blunt and scolding, with no time for fools."
  player: "Sergeant Tull"
  talk:
    - ["What did Mrs Coyle buy?", answer, "calm", "Mrs Coyle bought a dozen flypapers and a pound of sugar.", "A dozen flypapers and a pound of sugar, since you ask."]
    - ["did you see the stranger", answer, "calm", "I saw a bearded man at the pump around noon. He hurried off when the bus came.", "Around noon I spotted a bearded man at the pump. When the bus came, he hurried off."]
    - ["Who lives at Rose Cottage?", answer, "irritated", "A retired dentist has lived at Rose Cottage since Lady Day.", "A retired dentist, Sergeant. Been there since Lady Day."]
    - ["Look at this: A ration book.", answer, "wary and guarded", "I stamped that ration book on Saturday morning. It had no torn pages when I handed it back.", "I stamped it Saturday morning. When I handed it back, it had no torn pages."]
- name: "Walter Kosky"
  role: "a copywriter at a New York advertising agency, 1961"
  manner: "Streetwise and sour."
  player: "Detective Amato"
  talk:
    - ["How long was the meeting?", answer, "calm", "We argued about the soap account for three hours in the boardroom.", "Three hours. We were in the boardroom, arguing about the soap account."]
    - ["Did Mr Lyle drink?", answer, "steady", "Mr Lyle had two martinis at lunch every day. He never drank after five o'clock.", "Two martinis at lunch, every day. Never drank after five, mind."]
    - ["who got the promotion", answer, "angry", "The chairman's son-in-law got the promotion at Christmas.", "The chairman's son-in-law, Detective, at Christmas."]
    - ["What then?", answer, "calm", "I took the stairs because the elevator was stuck. I passed Miss Doyle on the ninth floor.", "The elevator was stuck, so I took the stairs. Went past Miss Doyle on the ninth floor."]
- name: "Horace Nibley"
  role: "a stage doorkeeper"
  manner: "A surly old watchdog who growls his answers."
  player: "Inspector Fay"
  talk:
    - ["whats the trouble", overview, "calm", "The conjuror was found dead inside his own cabinet after the matinee.", "After the matinee, the conjuror was found dead in his own cabinet. Well, spit it out, what do you want to know?"]
    - ["Who came in by the stage door?", answer, "calm", "A florist's boy came in by the stage door at three. He left again within five minutes.", "A florist's boy, at three. He was gone again inside five minutes."]
    - ["Did you leave your post?", answer, "wary and guarded", "I went out for tobacco just before the second bell.", "Look, Inspector, just before the second bell I nipped out for tobacco."]
    - ["How long did you know him?", answer, "broken, close to tears", "I knew him for thirty-one years. He gave me a goose every single Christmas.", "Thirty-one years. Every single Christmas he gave me a goose."]
- name: "Sister Mary Columba"
  role: "the convent portress"
  manner: "Brusque, earthy and quick to scold."
  player: "Inspector Keane"
  talk:
    - ["Tell me what you know, Sister.", overview, "composed", "Father Doyle collapsed at the altar during early Mass. He died before the doctor came.", "During early Mass, Father Doyle collapsed at the altar. He was dead before the doctor got there. Now, what are you after?"]
    - ["When did you open the chapel?", answer, "calm", "I opened the chapel at half past five. The candles were already lit when I went in.", "Half past five. When I went in, the candles were already lit."]
    - ["who prepares the wine", answer, "calm", "Sister Bernard prepares the wine on the evening before Mass.", "Sister Bernard does, Inspector, the evening before Mass."]
    - ["Did he have visitors?", answer, "irritated", "Father Doyle's brother called twice in Holy Week. I did not let him in the second time.", "In Holy Week, Father Doyle's brother came by twice. The second time, I didn't let him in."]
- name: "Bert Drew"
  role: "the school bursar"
  manner: "Gruff, like an old quartermaster."
  player: "Inspector Rao"
  talk:
    - ["How much was in the safe?", answer, "calm", "I put ninety pounds in the safe on Friday afternoon.", "I put ninety pounds in there Friday afternoon, and that's flat."]
    - ["where were you during the concert", answer, "wary and guarded", "I was in my office during the concert. I added up the fees until nearly ten o'clock.", "In my office, Inspector. I totted up the fees till nearly ten."]
    - ["Why was the music master leaving?", answer, "calm", "Mr Szabo was leaving because the governors cut his salary.", "The governors cut Szabo's salary, so he was leaving, plain and simple."]
    - ["Go on.", answer, "steady", "I passed the chaplain on the stairs at 10:05. He did not answer when I said good night.", "Right, at 10:05 I passed the chaplain on the stairs. I said good night and he didn't answer."]
- name: "Tilly Marsh"
  role: "the housemaid"
  manner: "A tough backstreet girl who answers back."
  player: "Inspector Boon"
  talk:
    - ["You've been here five years?", correct, "calm", "I came to this house only seven months ago.", "Rubbish. It's only seven months since I came to this house."]
    - ["whats the safe combination", unknown, "calm", "", "I don't know the safe combination, and that's flat."]
    - ["You stole the brooch!", deny, "angry", "", "I never stole the brooch, Inspector, and that's flat."]
- name: "Stanley Gosling"
  role: "the chauffeur"
  manner: "An old soldier, blunt as a boot."
  player: "Inspector Marl"
  talk:
    - ["Where did you drive Mrs Ashcombe?", answer, "calm", "I drove Mrs Ashcombe to the junction at Little Hadley. She caught the 4:52 with a minute to spare.", "The junction at Little Hadley. She made the 4:52, a minute to spare."]
    - ["did anyone else use the car", answer, "calm", "Mr Desmond took the Daimler out after dinner on Friday.", "Friday, after dinner, Mr Desmond took the Daimler out."]
    - ["How much petrol did you buy?", answer, "warming to you", "I bought eight gallons of petrol at Cobb's garage.", "Eight gallons, Inspector, at Cobb's garage."]
    - ["Tell me about the dent.", answer, "steady", "I noticed the dent when I washed the car. It was not there on Thursday night.", "I spotted it when I washed the car. It wasn't there Thursday night, mind."]
- name: "Morag Sinclair"
  role: "a typist at a Glasgow shipping office, 1929"
  manner: "Dour, plain-spoken and hard to please."
  player: "Inspector Baird"
  talk:
    - ["Who dictated the letter?", answer, "calm", "Young Mr Laidlaw dictated the letter to me on Wednesday morning.", "Young Mr Laidlaw. He dictated it to me Wednesday morning."]
    - ["did you hear a quarrel", answer, "wary and guarded", "I heard the partners shouting at about three. I could not make out the words through the wall.", "About three, I heard the partners shouting. Couldn't catch the words through the wall."]
    - ["How long have you worked here?", answer, "calm", "I have typed for Laidlaw and Sons for fourteen years.", "Fourteen years I've typed for Laidlaw and Sons, Inspector, if you must know."]
    - ["What about the firm's money?", answer, "composed", "The Clyde Star sank off Ireland in November. The insurers have refused to pay so far.", "In November the Clyde Star sank off Ireland, and so far the insurers have refused to pay."]
- name: "Dr Yuki Brandt"
  role: "the station's medical officer"
  manner: "Gruff army-doctor type, no bedside manner."
  player: "Investigator Cole"
  talk:
    - ["You cleared him for the spacewalk.", correct, "angry", "My assistant cleared Captain Ruiz while I was asleep. I did not see the form until this morning.", "Wrong. While I was asleep, my assistant cleared Captain Ruiz. I didn't see the form till this morning."]
    - ["What's the reactor code?", unknown, "calm", "", "Look, Investigator, I don't know the reactor code."]
    - ["brief me", overview, "steady", "Captain Ruiz was found dead in the airlock at 06:00. No ship has left the station since then.", "Right. At 06:00 Captain Ruiz was found dead in the airlock. Since then, no ship's left the station. What do you want to know?"]
- name: "Aulus Naso"
  role: "the trainer of gladiators"
  manner: "Barks like a drill sergeant."
  player: "Magistrate Piso"
  talk:
    - ["The Gaul beat Felix in May.", correct, "calm", "Felix beat the Gaul in May before ten thousand people.", "You've got it wrong. In May, Felix beat the Gaul in front of ten thousand people."]
    - ["who bet against him", unknown, "irritated", "", "I've no idea who bet against him, and that's flat."]
    - ["What is all this about?", overview, "grim", "The champion Felix was found dead in his cell on the morning of the games.", "On the morning of the games, Felix, the champion, was found dead in his cell. Well, spit it out, what do you want to know?"]
- name: "Joyce Pickering"
  role: "the games mistress"
  manner: "Hearty, blunt, forever ticking people off."
  player: "Detective Mather"
  talk:
    - ["Do the girls behave?", answer, "calm", "I caught Prue Mallory on the roof last Sunday night.", "Listen, last Sunday night I caught Prue Mallory on the roof."]
    - ["whats missing from the chemistry lab", unknown, "calm", "", "I've no idea what's missing from the chemistry lab."]
    - ["You slapped her, didn't you?", admit, "cornered and angry", "I slapped Miss Venn in the staff room on Friday. I apologised to her the next morning.", "All right, blast you. On Friday I slapped Miss Venn in the staff room. Next morning I apologised."]
- name: "Hester Crane"
  role: "the housekeeper"
  manner: "A scolding old battleaxe."
  player: "Captain Ellery"
  talk:
    - ["what happened here", overview, "calm", "Old Mrs Lacey died in her bed on Sunday night. Her jewel case was empty in the morning.", "Sunday night, old Mrs Lacey died in her bed. Come morning, her jewel case was empty. Now, what are you after?"]
    - ["How many servants live in?", answer, "calm", "Seven servants have lived in the house since the war ended.", "Seven, Captain, ever since the war ended, if you must know."]
    - ["Is any linen missing?", answer, "irritated", "I missed one pillowcase when I counted the linen. I asked both the maids about it before breakfast.", "When I counted the linen, I was one pillowcase short. Before breakfast I asked both maids about it."]
    - ["when did the solicitor call", answer, "composed", "Mr Fenwick, the solicitor, called at three on Saturday.", "Mr Fenwick came on Saturday, at three, since you ask."]
- name: "Dolly Finch"
  role: "the village postmistress"
  manner: "Rustic, crusty and short on patience."
  player: "Sergeant Bream"
  talk:
    - ["who collected the parcel", answer, "calm", "Miss Ormerod's gardener collected the parcel on Tuesday morning.", "Miss Ormerod's gardener. Picked it up Tuesday morning, Sergeant."]
    - ["Did Mr Crake get many letters?", answer, "warming to you", "Mr Crake had a letter from Lisbon every month. He never opened them while I was watching.", "Every month he had a letter from Lisbon. Never opened one with me watching, mind."]
    - ["What time did you shut?", answer, "calm", "I shut the post office at 5:30. I walked to my sister's cottage when the rain stopped.", "I shut at 5:30. When the rain stopped, I walked to my sister's cottage."]
    - ["Is the road busy at night?", answer, "steady", "I saw a green van outside the forge on Monday night.", "Monday night I spotted a green van outside the forge, for what it's worth."]
- name: "Orla Finch"
  role: "the griffin keeper of the Couriers' Guild"
  manner: "Earthy and rough; prefers beasts to people."
  player: "Justiciar Rook"
  talk:
    - ["Who flew out last night?", answer, "calm", "The guildmaster's niece flew out at eight bells. She did not come back until the moon had set.", "The guildmaster's niece, at eight bells. She didn't come back till the moon had set."]
    - ["when do you feed them", answer, "calm", "I feed the griffins at dawn and at dusk.", "The griffins? Dawn and dusk, Justiciar, plain and simple."]
    - ["Was the saddle sound?", answer, "frightened, stammering", "I checked the saddle straps at noon. They were not cut when I hung the saddle up.", "At noon I ch-checked the straps. When I hung the saddle up, they weren't cut."]
    - ["Look at this: A grey feather.", answer, "composed", "Griffins shed their feathers at the end of summer.", "Hmph. Come the end of summer, griffins shed their feathers."]
- name: "Gwen Lacey"
  role: "the night sister at a sanatorium"
  manner: "Brusque and bossy, stands no nonsense."
  player: "Inspector Birch"
  talk:
    - ["Why was he moved?", answer, "calm", "I moved Captain Roe because the others complained of his cough. He sulked for three whole days.", "The others complained of Captain Roe's cough, so I moved him. Three whole days he sulked."]
    - ["His wife came every week.", correct, "calm", "His wife came only once in the whole year.", "Not a bit of it. In the whole year she came just once."]
    - ["what regiment was he in", unknown, "steady", "", "Look, I don't know what regiment he was in."]
- name: "Miriam Adler"
  role: "the hospital dispenser"
  manner: "Surly; every word is grudged."
  player: "Detective Frayne"
  talk:
    - ["Is the building secure?", answer, "calm", "The lock on the yard door has been broken since Christmas Eve.", "Listen, the yard door lock's been broken ever since Christmas Eve."]
    - ["What did the patient eat for lunch?", unknown, "calm", "", "I've no idea what the patient ate for lunch, Detective."]
    - ["You took veronal home. Admit it.", admit, "broken, close to tears", "I took six veronal powders home last month. I gave them to my mother because she could not sleep.", "Fine, you've got me. Last month I took six veronal powders home. My mother couldn't sleep, so I gave them to her."]
- name: "Septimus Orde"
  role: "the vicar"
  manner: "A crusty former navy chaplain, all growl."
  player: "Constable Wray"
  talk:
    - ["Where do you keep the chalice?", answer, "wary and guarded", "I keep the chalice in an iron chest in the vestry.", "In the vestry, Constable, in an iron chest, if you must know."]
    - ["who came to evensong", answer, "calm", "Only Mrs Yelland and her daughter came to evensong. They left before the last hymn was over.", "Just Mrs Yelland and her daughter, and they cleared off before the last hymn ended."]
    - ["Did you hear the bell?", answer, "calm", "I heard the tenor bell ring once at midnight. I did not get up because I had a cold.", "At midnight I heard the tenor bell ring once. I had a cold, so I didn't get up."]
    - ["When was the tower closed?", answer, "composed", "The bishop closed the tower after the great storm of 1887.", "After the great storm of 1887. The bishop closed it, since you ask."]
- name: "Mother Benedicta"
  role: "the prioress"
  manner: "Peasant-born and blunt; scolds high and low alike."
  player: "Bailiff Stroud"
  talk:
    - ["Who found the chaplain?", answer, "broken, close to tears", "Our youngest novice found the chaplain before dawn. She did not touch him because she was afraid.", "Our youngest novice, before dawn. She was afraid, so she didn't touch the chaplain."]
    - ["may men enter the cloister", answer, "calm", "No man may enter the cloister after sunset.", "Now see here, Bailiff, after sunset no man's allowed in the cloister."]
    - ["Why did Agnes come here?", answer, "calm", "Agnes came to us because her stepfather wanted her land. Her mother has not visited since the wedding.", "Because her stepfather wanted her land. Her mother hasn't visited since the wedding, mind."]
    - ["Where were you?", answer, "angry", "I was in the chapter house from six until nine.", "In the chapter house, six till nine, and that's flat."]
- name: "Nadia Farouk"
  role: "a producer at a Cairo radio station, 1957"
  manner: "Hard-boiled, streetwise, unimpressed."
  player: "Captain Selim"
  talk:
    - ["When did the broadcast begin?", answer, "calm", "The broadcast began in the main studio at five past nine.", "Five past nine, Captain, in the main studio, plain and simple."]
    - ["who brought him the water", answer, "steady", "Young Tarek brought the announcer his water. I saw him carry the jug in before the news.", "Young Tarek brought it to the announcer. Before the news, I saw him carry the jug in."]
    - ["Did Hamdi have enemies?", answer, "calm", "Hamdi received four unsigned letters during the summer.", "Over the summer he got four unsigned letters, for what it's worth."]
    - ["Look at this: A typed script.", answer, "frightened", "I typed that script on Sunday. Somebody changed the last page after I went home.", "I typed it Sunday. After I went home, somebody changed the last page."]
- name: "Brother Wilfrid"
  role: "the cellarer"
  manner: "An earthy, grumbling countryman."
  player: "Archdeacon Peter"
  talk:
    - ["Who has the cellar keys?", answer, "irritated", "The prior has held the cellar keys since harvest. I cannot go down unless he comes with me.", "The prior's had them since harvest. Unless he comes with me, I can't go down."]
    - ["how much ale do you brew", answer, "warming to you", "We brew eighteen barrels of ale every month.", "Eighteen barrels every month, Archdeacon, since you ask."]
    - ["Did the pilgrim eat with you?", answer, "calm", "The pilgrim ate with the novices on Friday. He did not come to the table on Saturday.", "On Friday he ate with the novices. On Saturday he didn't come to the table."]
    - ["Look at this: A muddy sandal.", answer, "calm", "The path to the fish pond floods after heavy rain.", "Hmph. After heavy rain, the path to the fish pond floods."]
- name: "Ines Carvalho"
  role: "a singer at a Lisbon fado club, 1943"
  manner: "Rough-tongued, raised on the docks."
  player: "Inspector Teles"
  talk:
    - ["When did you sing?", answer, "calm", "I sang six songs on the small stage from eleven until midnight.", "Eleven till midnight. I did six songs on the small stage."]
    - ["where did the Dutchman sit", answer, "composed", "The Dutchman sat at the table by the stairs. He kept his coat on all evening.", "At the table by the stairs. All evening he kept his coat on."]
    - ["Who sent the roses?", answer, "wary and guarded", "The consul's son sends me yellow roses every Friday.", "The consul's son, Inspector. Every Friday he sends me yellow roses."]
    - ["And after that?", answer, "frightened, stammering", "A man followed me after the show. I hid in the bakery until he had gone.", "After the show a man f-followed me. I hid in the bakery till he'd gone."]
- name: "Steward Cao"
  role: "the keeper of the palace wardrobe"
  manner: "Cantankerous and bluff, no courtier."
  player: "Commissioner Yan"
  talk:
    - ["You bribed the guard captain.", correct, "angry", "The guard captain offered me silver on Tuesday. I did not take it because his uncle was watching.", "Rubbish. On Tuesday he offered me silver. His uncle was watching, so I didn't take it."]
    - ["What did the astrologer foretell?", unknown, "calm", "", "Listen, I don't know what the astrologer foretold."]
    - ["You hid the needle in her sleeve.", deny, "steady", "", "Now see here, I never hid the needle in her sleeve."]
- name: "Peg Harker"
  role: "the village postmistress"
  manner: "Tart, rustic, with a tongue like a rasp."
  player: "Sergeant Bream"
  talk:
    - ["So Ned is your son.", correct, "calm", "Ned Tapley is my sister's son. He has delivered the telegrams since the end of the war.", "Wrong. Ned's my sister's son. Ever since the war ended, he's delivered the telegrams."]
    - ["what was in the envelope", unknown, "calm", "", "I don't know what was in the envelope, Sergeant."]
    - ["You steamed open his letters!", deny, "angry", "", "I never steamed open his letters, and that's flat."]
- name: "Thaddeus Orme"
  role: "an inspector of lighthouses"
  manner: "A salty old sailor, gruff and weathered."
  player: "Magistrate Cole"
  talk:
    - ["Did the keepers quarrel?", answer, "calm", "I received three requests for transfer in a single month.", "Look, in a single month I got three requests for transfer."]
    - ["You came out alone.", correct, "steady", "I came out with a boatman and a mason. They waited on the landing while I went up.", "Not a bit of it. I had a boatman and a mason with me. While I went up, they waited on the landing."]
    - ["Where are the oilskins?", unknown, "calm", "", "I haven't the faintest idea where the oilskins are, Magistrate."]
    - ["You took bribes from the wreckers.", deny, "furious", "", "I never took bribes from the wreckers, blast you."]
- name: "Grigor Balan"
  role: "a circus strongman"
  manner: "Growls like a bear woken early."
  player: "Commissioner Weiss"
  talk:
    - ["You threatened the juggler.", correct, "calm", "The juggler threatened me with a bottle on Sunday.", "You've got it wrong. On Sunday he threatened me with a bottle."]
    - ["Who unlocked the cage?", unknown, "wary and guarded", "", "I don't know who unlocked the cage, Commissioner."]
    - ["Your dumbbells are hollow.", admit, "ashamed", "I hurt my back in Budapest two years ago. I have used hollow dumbbells ever since then.", "All right, blast you. Two years ago I hurt my back in Budapest, and I've used hollow dumbbells ever since."]
- name: "Odile Vasseur"
  role: "an opera soprano"
  manner: "A fishwife at heart, coarse and blunt."
  player: "Inspector Caron"
  talk:
    - ["Who was in box five?", unknown, "calm", "", "Look, I've no idea who was in box five."]
    - ["why did the lights go out", unknown, "composed", "", "I don't know why the lights went out, Inspector."]
    - ["The porter saw you slap the tenor.", admit, "angry", "I slapped the tenor after the dress rehearsal. He had called me a crow in front of the chorus.", "Oh, have it, then. After the dress rehearsal I slapped him. He'd called me a crow, with the chorus right there."]
- name: "Odile Batiste"
  role: "a pastry cook at a New Orleans restaurant, 1949"
  manner: "Scolds everybody like a kitchen boy."
  player: "Detective Landry"
  talk:
    - ["You iced the judge's cake.", correct, "calm", "Miss Adele iced the judge's cake in the pantry. I did not see it until dinner.", "Wrong. Miss Adele iced it in the pantry, and I never saw it till dinner."]
    - ["who had the first slice", unknown, "calm", "", "Listen, I couldn't say who had the first slice."]
    - ["Why did the judge change his will?", unknown, "irritated", "", "I've no idea why the judge changed his will, Detective."]
- name: "Berthe Renaud"
  role: "the French mistress"
  manner: "Crabby and blunt, a terror to dawdlers."
  player: "Inspector Haig"
  talk:
    - ["You went to Paris at Easter.", correct, "calm", "I stayed with my aunt in Hastings for the Easter holidays.", "Rubbish. I spent the Easter holidays with my aunt in Hastings."]
    - ["who won the hockey match", unknown, "calm", "", "I haven't the faintest idea who won the hockey match."]
    - ["You pushed her down the stairs.", deny, "angry", "", "I never pushed her down the stairs, Inspector."]
- name: "General Tian"
  role: "the commander of the frontier garrison"
  manner: "A grizzled campaigner with barrack-room manners."
  player: "Envoy Lu"
  talk:
    - ["When was the beacon lit?", answer, "calm", "The north beacon was lit at the third watch. The next tower did not answer until dawn.", "The north beacon? At the third watch. The next tower didn't answer till dawn."]
    - ["how many men do you have", answer, "composed", "I command eight hundred men at the Jade Gate.", "Eight hundred at the Jade Gate, Envoy, if you must know."]
    - ["Who held the bronze tally?", answer, "wary and guarded", "My sister's husband held the bronze tally that night. He could not move the troops without my half.", "My sister's husband had it that night. Without my half, mind, he couldn't move the troops."]
    - ["Did you trust the paymaster?", answer, "calm", "I trusted the paymaster until the grain ran short. I have not dined with him since that winter.", "I did till the grain ran short. Since that winter I haven't dined with him."]
- name: "Lady Honoria Vane"
  role: "the dowager"
  manner: "A gruff old countrywoman, blunt as her grooms."
  player: "Inspector Tibbs"
  talk:
    - ["Is the family well off?", answer, "calm", "My son sold the home farm in the autumn of 1931.", "If you must know, in the autumn of 1931 my son sold the home farm."]
    - ["Your room is in the east wing?", correct, "composed", "I have slept in the west wing since my husband died. My maid sleeps next door when I am ill.", "Not a bit of it. Since my husband died I've slept in the west wing. When I'm ill, my maid sleeps next door."]
    - ["What do the servants say about it?", unknown, "calm", "", "I don't know what the servants say about it, Inspector."]
    - ["These diamonds are paste, my lady.", admit, "broken, close to tears", "I pawned the real diamonds in Bath last winter. My son knew nothing about it until Sunday evening.", "Fine, you've got me. Last winter I pawned the real diamonds in Bath. Till Sunday evening my son knew nothing."]
- name: "Lucius Tarbell"
  role: "a riverboat pilot"
  manner: "Ornery old river hand, surly with officials."
  player: "Judge Whitlow"
  talk:
    - ["Who got off at Vicksburg?", unknown, "calm", "", "Look, I couldn't say who got off at Vicksburg."]
    - ["did she carry a derringer", unknown, "steady", "", "I don't know whether she carried a derringer, and that's flat."]
    - ["Your licence is no good, is it?", admit, "cornered and sullen", "I lost my licence after the wreck at Cairo. I have used my brother's papers for two years.", "All right, blast you. After the wreck at Cairo I lost my licence. For two years I've used my brother's papers."]
- name: "Vera Lansky"
  role: "a wardrobe mistress at a Hollywood studio, 1947"
  manner: "Gravel-voiced, streetwise, has seen it all."
  player: "Lieutenant Cobb"
  talk:
    - ["Who had the green gown?", answer, "calm", "Miss Fontaine's stand-in wore the green gown on Thursday afternoon.", "Miss Fontaine's stand-in wore it Thursday afternoon, Lieutenant, for what it's worth."]
    - ["where were you when the gun went off", answer, "frightened, stammering", "I was in the fitting room when the gun went off. I had been pinning a hem since two.", "In the f-fitting room. I'd been pinning a hem since two."]
    - ["Look at this: A pearl button.", answer, "calm", "I sewed six pearl buttons on Mr Dane's waistcoat last week.", "Right, last week I sewed six pearl buttons onto Mr Dane's waistcoat."]
    - ["Was she going to be fired?", answer, "sad and subdued", "The studio cancelled Miss Fontaine's contract on Monday. Nobody told her until the evening papers came.", "On Monday the studio cancelled Miss Fontaine's contract. Till the evening papers came, nobody told her."]
