- name: "Ansel Roke"
  role: "the ferryman"
  manner: "Slow and sparing with words."
  player: "Inspector Vane"
  talk:
    - ["When did Gideon sell you the boat?", correct, "calm", "Martha Quill sold me the boat last spring.", "Not Gideon, no. Last spring Martha Quill sold it to me."]
    - ["Why did you tie up at the mill?", correct, "wary and guarded", "I tied up at the chapel steps, soaked to the skin. The river was running far too high to risk another crossing.", "Not the mill, no. I was soaked to the skin and tied up at the chapel steps. The river was too high to risk crossing again."]
    - ["You charged him a shilling?", correct, "composed", "I charged the stranger fourpence for the crossing.", "Not a shilling, no. The stranger's crossing cost him fourpence."]
    - ["Why was the lamp out?", answer, "calm", "I found a lady's glove under the stern seat on Monday. It was grey silk, and much too fine for my usual passengers.", "Well, on Monday I found a lady's glove under the stern seat. Grey silk, far too fine for my usual passengers."]
- name: "Dolly Marsh"
  role: "the dresser"
  manner: "Warm, gossipy and quick."
  player: "Sergeant Bell"
  talk:
    - ["Tell me about your quarrel with Hugo.", correct, "warming to you", "I quarrelled with Celia Frayne over a torn hem. She called me a clumsy old goose, and I have not forgiven her yet.", "Not Hugo, no. My quarrel was with Celia Frayne, over a torn hem. She called me a clumsy old goose, and I still haven't forgiven her."]
    - ["The curtain rose at seven?", correct, "calm", "The curtain rose at a quarter past eight.", "Not seven, no. It went up at a quarter past eight."]
    - ["How did you lose the scissors?", correct, "uneasy", "I lost my thimble during the interval.", "Not the scissors, no. During the interval I lost my thimble."]
    - ["Where is the wig?", answer, "composed", "Mr Lacey has been borrowing money from the chorus since Easter. He always promises to pay on Friday, and Friday never seems to come.", "Well, since Easter Mr Lacey's been borrowing from the chorus. He's always promising to pay on Friday, and Friday never comes."]
- name: "Imre Sato"
  role: "the station engineer"
  manner: "Precise, dry and technical."
  player: "Marshal Okoye"
  talk:
    - ["Why did the meteor cut the power?", correct, "calm", "A frozen valve cut the power to the whole ring. I spent three hours in the dark, coaxing it open with a wrench.", "Not a meteor, no. It was a frozen valve that cut the whole ring's power. For three hours I was in the dark, coaxing it open with a wrench."]
    - ["Did Petra give you the code?", correct, "irritated", "Commander Ruiz gave me the code on Sunday.", "Not Petra, no. I got it from Commander Ruiz on Sunday."]
    - ["You sleep on deck two?", correct, "calm", "I sleep in a cabin on deck nine.", "Not deck two, no. My cabin's on deck nine, and I sleep there."]
    - ["Was the airlock sealed?", answer, "calm", "Doctor Lin asked me for a spare battery at midnight. She was in a tearing hurry and never stopped to sign for it.", "I can tell you this much. At midnight Doctor Lin asked me for a spare battery. She never stopped to sign, she was in such a hurry."]
- name: "Brother Odo"
  role: "the cellarer"
  manner: "Gentle, unhurried and devout."
  player: "Bailiff Crewe"
  talk:
    - ["When did the abbot take your keys?", correct, "wary and guarded", "Prior Wulfric took my keys after vespers.", "Not the abbot, no. After vespers Prior Wulfric took them."]
    - ["So six casks are missing?", correct, "composed", "Two casks of our best red have vanished from the cellar. I counted them over and over, hoping my old eyes were at fault.", "Not six, no. Two casks of our best red are gone from the cellar. I kept counting, hoping it was my old eyes."]
    - ["Why were you in the orchard?", correct, "calm", "I was in the infirmary all night with Brother Giles. The poor man had a raging fever and would not let go of my hand.", "Not the orchard, no. All night I was with Brother Giles in the infirmary. He had a raging fever, poor man, and wouldn't let my hand go."]
    - ["Where did the pilgrim go?", answer, "warming to you", "The bell rope snapped on Tuesday morning.", "Well, on Tuesday morning the bell rope broke."]
- name: "Vera Kost"
  role: "the nightclub singer"
  manner: "Languid, smoky and amused."
  player: "Detective Hale"
  talk:
    - ["How did Frankie get you this job?", correct, "calm", "Lou Bannon got me this job two winters ago. He heard me singing in a laundry and decided I was wasted on the shirts.", "Not Frankie, no. It was Lou Bannon who got me the job, two winters back. He heard me sing in a laundry and thought me wasted on the shirts."]
    - ["He sent you roses?", correct, "uneasy", "Mr Dace sent me a box of orchids.", "Not roses, no. I got a box of orchids from Mr Dace."]
    - ["You left at midnight, right?", correct, "composed", "I left the club at two in the morning.", "Not midnight, no. It was two in the morning when I left."]
    - ["Why did the drummer quit?", answer, "calm", "A green sedan was parked in the alley all evening. Whoever sat inside smoked one cigarette after another and never once got out.", "I can tell you this much. All evening there was a green sedan parked in the alley. Whoever was in it smoked one cigarette after another and never got out."]
- name: "Hob Tarrant"
  role: "the gardener"
  manner: "Gruff and earthy."
  player: "Constable Pye"
  talk:
    - ["When did the frost kill the vines?", correct, "irritated", "Greenfly killed the vines in June.", "Not frost, no. It was greenfly that killed them, in June."]
    - ["You lent Alice the spade?", correct, "calm", "I lent the spade to young Peter Garland on Saturday. He brought it back caked in yellow clay, without a word of thanks.", "Not Alice, no. On Saturday I lent it to young Peter Garland. He returned it caked in yellow clay, and never thanked me."]
    - ["Why is the poison in the kitchen?", correct, "calm", "I keep the poison locked in the potting shed.", "Not the kitchen, no. It's in the potting shed, where I keep it locked up."]
    - ["Is the gate ever locked?", answer, "wary and guarded", "Somebody trampled my tulips during the night. I had nursed those bulbs since October, and I could have sat down and wept at the sight.", "Well, in the night somebody trampled my tulips. Since October I'd nursed those bulbs, and I could've sat down and wept."]
- name: "Lady Orme"
  role: "the dowager"
  manner: "Icy and imperious."
  player: "Inspector Dunn"
  talk:
    - ["Tell me about the emeralds Rupert stole.", correct, "composed", "My maid Agnes stole the emeralds at Christmas. She wept buckets when I caught her, and I was fool enough to keep her on.", "Not Rupert, no. It was Agnes, my maid, who stole them at Christmas. When I caught her she wept buckets, and like a fool I kept her on."]
    - ["You married in Paris?", correct, "calm", "I married Lord Orme in Lisbon.", "Not Paris, no. Lord Orme and I married in Lisbon."]
    - ["You have three sons?", correct, "warming to you", "I have one son, and his name is Julian.", "Not three, no. I've one son, Julian."]
    - ["Where is the will kept?", answer, "calm", "My brother Cecil changed his solicitor last month. He would not tell me a thing about it, though I asked him at every meal.", "I can tell you this much. Last month my brother Cecil changed solicitors. I asked at every meal, but he'd tell me nothing about it."]
- name: "Jed Colter"
  role: "the stable hand"
  manner: "Easygoing and drawling."
  player: "Sheriff Boone"
  talk:
    - ["Why did Wade take the grey mare?", correct, "uneasy", "Clara Dunphy took the grey mare at sunup.", "Not Wade, no. It was Clara Dunphy who took her, at sunup."]
    - ["Lightning burned the barn?", correct, "composed", "An overturned lantern burned the barn down last fall. I got every horse out alive, but it cost me my hat and both eyebrows.", "Not lightning, no. Last fall an overturned lantern burned it down. I lost my hat and both eyebrows, but got every horse out alive."]
    - ["When did you find the rifle?", correct, "calm", "I found a hunting knife in the water trough on Sunday. It was shining up at me like a trout, without a speck of rust.", "Not a rifle, no. On Sunday I found a hunting knife in the water trough, shining like a trout, with no rust on it."]
    - ["Did the stage come in late?", answer, "irritated", "Mr Harlan paid me in silver on Friday.", "Well, on Friday Mr Harlan gave me my pay in silver."]
- name: "Priya Nair"
  role: "the lab assistant"
  manner: "Eager, bright and breathless."
  player: "Detective Ross"
  talk:
    - ["How did Martin break the freezer?", correct, "calm", "Helen Voss broke the freezer by forcing the door. We lost a whole year of samples, and I cried all the way home.", "Not Martin, no. It was Helen Voss who broke it, forcing the door. A whole year's samples were lost, and I cried the whole way home."]
    - ["You started here in March?", correct, "calm", "I started work here in September.", "Not March, no. It was September when I started."]
    - ["The badge was in the car park?", correct, "wary and guarded", "I found the badge in the stairwell.", "Not the car park, no. It was in the stairwell when I found it."]
    - ["Why was the camera off?", answer, "composed", "Professor Adler shredded a stack of letters on Thursday. He fed them in one by one, humming to himself as happily as a child.", "Well, on Thursday Professor Adler shredded a stack of letters, one by one. He was humming away, happy as a child."]
- name: "Silas Crake"
  role: "the undertaker"
  manner: "Mournful and hushed."
  player: "Inspector Frome"
  talk:
    - ["When did the widow order the coffin?", correct, "calm", "Edgar Pell ordered the coffin on Wednesday.", "Not the widow, no. On Wednesday Edgar Pell ordered it."]
    - ["It was oak, wasn't it?", correct, "warming to you", "The coffin was plain pine, the cheapest in my shop. I have buried paupers in better, and I was ashamed to deliver it.", "Not oak, no. It was plain pine, my shop's cheapest. I was ashamed to deliver it, and I've buried paupers in better."]
    - ["Why did you wait an hour?", correct, "calm", "I waited ten minutes at the lychgate.", "Not an hour, no. I was ten minutes waiting at the lychgate."]
    - ["Where is the ring now?", answer, "uneasy", "The sexton came to my door drunk on Monday night. He sang two hymns on the step and then fell asleep in my hedge.", "I can tell you this much. On Monday night the sexton turned up drunk at my door. He sang two hymns on the step, then dropped off in my hedge."]
- name: "Nora Finch"
  role: "the postmistress"
  manner: "Brisk and nosy."
  player: "Sergeant Oake"
  talk:
    - ["Tell me about the parcel from Leeds.", correct, "composed", "The parcel came from Cairo, plastered all over with stamps. It rattled when I lifted it, and it smelled most strongly of cloves.", "Not Leeds, no. It was from Cairo, plastered with stamps. When I picked it up it rattled, and it smelled strongly of cloves."]
    - ["Did the vicar send the telegram?", correct, "calm", "Miss Abney sent the telegram at noon.", "Not the vicar, no. It was Miss Abney who sent it, at noon."]
    - ["Why did the major move away?", answer, "irritated", "Major Tull collects his letters every morning at nine. He never opens them in the shop, however long I take over his change.", "Well, at nine every morning Major Tull picks up his letters. However long I take with his change, he never opens them in the shop."]
    - ["Was the safe open?", answer, "calm", "My bicycle disappeared from the yard on Friday.", "Well, on Friday my bicycle went missing from the yard."]
- name: "Captain Breck"
  role: "the ship's master"
  manner: "Bluff and booming."
  player: "Mr Justice Hart"
  talk:
    - ["Why did you put in at Malta?", correct, "calm", "We put in at Tangier for fresh water.", "Not Malta, no. It was Tangier where we stopped, for fresh water."]
    - ["The cook had the watch?", correct, "wary and guarded", "Mr Sayle had the watch from midnight until four. He has the sharpest eyes aboard, and I slept like a baby knowing it.", "Not the cook, no. From midnight until four Mr Sayle had it. His are the sharpest eyes aboard, so I slept like a baby."]
    - ["Where is the chart?", answer, "composed", "My compass was smashed during the storm. I had carried it for thirty years, and I felt as if I had lost a friend.", "I can tell you this much. During the storm my compass got smashed. After thirty years carrying it, it felt like losing a friend."]
    - ["Did the crew like him?", answer, "calm", "The purser owes the bosun twelve pounds.", "Well, the purser's twelve pounds in debt to the bosun."]
- name: "Milo Trent"
  role: "the nephew"
  manner: "Flippant and idle."
  player: "Inspector Gale"
  talk:
    - ["How did you lose the money at cards?", correct, "warming to you", "I lost the money on a horse called Bishop. The wretched animal stopped halfway round to admire the view, and took my allowance with it.", "Not cards, no. It was a horse called Bishop I lost it on. Halfway round the wretch stopped to admire the view, and there went my allowance."]
    - ["You came by train?", correct, "calm", "I came down in Bunty's motor car.", "Not by train, no. Bunty's motor car brought me down."]
    - ["Why did your aunt faint?", answer, "uneasy", "Aunt Maud dismissed the chauffeur on Tuesday.", "Well, on Tuesday Aunt Maud sacked the chauffeur."]
    - ["Did you touch the decanter?", answer, "composed", "I heard a door slam upstairs at eleven. It made me miss the easiest shot I have ever had on a billiard table.", "I can tell you this much. At eleven I heard a door bang upstairs, and it made me miss my easiest billiard shot ever."]
- name: "Elsie Webb"
  role: "the scullery maid"
  manner: "Timid and apologetic."
  player: "Inspector Marr"
  talk:
    - ["When did Mrs Platt send you for coal?", correct, "calm", "Mr Hobbs sent me for coal at six.", "Not Mrs Platt, no. It was Mr Hobbs who sent me, at six."]
    - ["You broke a teacup?", correct, "irritated", "I broke the big blue tureen on Sunday night. It slid through my fingers like a fish, and I hid the pieces behind the copper.", "Not a teacup, no. On Sunday night I broke the big blue tureen. It slipped from me like a fish, and I hid the bits behind the copper."]
    - ["Where was the footman?", answer, "calm", "Cook burned the soup for the first time in years. She had been staring out of the window and never noticed the smoke.", "Well, for the first time in years Cook burned the soup. She'd been gazing out the window and didn't notice the smoke."]
    - ["Was the knife clean?", answer, "calm", "I washed seven glasses after dinner.", "Well, after dinner I washed up seven glasses."]
- name: "Dr Amadi"
  role: "the village doctor"
  manner: "Measured and clinical."
  player: "Inspector Cole"
  talk:
    - ["Why did you prescribe morphine?", correct, "wary and guarded", "I prescribed a mild bromide for his nerves. He grumbled that it tasted like pond water, but he took it faithfully every night.", "Not morphine, no. It was a mild bromide, for his nerves. He took it faithfully each night, though he grumbled it tasted like pond water."]
    - ["Thomas telephoned you?", correct, "composed", "Ruth Ellery telephoned me just after ten.", "Not Thomas, no. Just after ten Ruth Ellery rang me."]
    - ["Did he have enemies?", answer, "calm", "My bag was left unlocked in the hall for an hour. It was careless of me, and I have thought of little else since.", "I can tell you this much. For an hour my bag was in the hall, unlocked. That was careless, and I've hardly thought of anything else since."]
    - ["Where did the nurse train?", answer, "warming to you", "Nurse Bright gave her notice last week.", "Well, last week Nurse Bright handed in her notice."]
- name: "Kit Sorrel"
  role: "the apprentice wizard"
  manner: "Cheeky and restless."
  player: "Warden Ash"
  talk:
    - ["Tell me how Morwen taught you runes.", correct, "calm", "Old Tancred taught me runes when I was nine.", "Not Morwen, no. When I was nine, it was Old Tancred who taught me."]
    - ["The book was in the tower?", correct, "uneasy", "The book was in the crypt, chained to a lectern. It growled whenever I came near, so I dusted it from a distance.", "Not the tower, no. It was chained to a lectern in the crypt. Whenever I got near it growled, so I did my dusting from a distance."]
    - ["Why did the wards fail?", answer, "composed", "The raven has not spoken a word since Midsummer. He used to insult me every morning, and I find that I rather miss it.", "Well, since Midsummer the raven hasn't said a word. Every morning he used to insult me, and I rather miss it."]
    - ["Is the wand yours?", answer, "calm", "Mistress Yew bought three black candles yesterday.", "I can tell you this much. Yesterday Mistress Yew bought herself three black candles."]
- name: "Otto Brandt"
  role: "the hotel porter"
  manner: "Stately and discreet."
  player: "Commissioner Weil"
  talk:
    - ["When did the countess take room twelve?", correct, "irritated", "The countess took room forty on Monday.", "Not room twelve, no. On Monday she took room forty."]
    - ["You carried two trunks?", correct, "calm", "I carried five trunks up the back stairs for Mr Zeller. The last was so heavy that I had to rest on every landing.", "Not two, no. I took five trunks up the back stairs for Mr Zeller. I had to rest at each landing with the last, it was so heavy."]
    - ["Where did the taxi go?", answer, "calm", "A woman in a red hat asked for Mr Zeller twice. She would not leave her name, but she left a very handsome tip.", "Well, twice a woman in a red hat asked for Mr Zeller. She wouldn't give her name, but she tipped very handsomely."]
    - ["Was the lift working?", answer, "wary and guarded", "The night clerk went home at three.", "Well, it was three when the night clerk left for home."]
- name: "Joan Reddy"
  role: "the bookkeeper"
  manner: "Curt and exact."
  player: "Detective Shaw"
  talk:
    - ["Why did Colin sign the cheque?", correct, "composed", "Denise Archer signed the cheque on the fourth of May. She did it standing up, with her coat on, and never looked at the amount.", "Not Colin, no. On the fourth of May Denise Archer signed it. She was standing, coat on, and didn't look at the amount."]
    - ["The shortfall was nine hundred?", correct, "calm", "The accounts were short by four thousand pounds.", "No, that's not right. The accounts were four thousand pounds short."]
    - ["Where is the ledger?", answer, "warming to you", "The petty cash box has a new lock.", "I can tell you this much. There's a new lock on the petty cash box."]
    - ["Was he a good employer?", answer, "calm", "The auditors arrived without warning on Wednesday morning. They took over my desk, drank all my coffee and did not leave until dark.", "Well, on Wednesday morning the auditors turned up without warning. They took my desk, finished my coffee and stayed until dark."]
- name: "Fergus Moy"
  role: "the lighthouse keeper"
  manner: "Dour and brooding."
  player: "Inspector Rae"
  talk:
    - ["How did the gale break the window?", correct, "uneasy", "A gannet broke the window on Thursday night.", "Not the gale, no. It was a gannet that broke it, on Thursday night."]
    - ["Angus brings your supplies?", correct, "composed", "Morag Bain rows my supplies out every second Friday. She never stays for tea, and I have long since given up asking her.", "Not Angus, no. Every second Friday Morag Bain rows them out. She won't ever stay for tea, and I gave up asking long ago."]
    - ["Why did the trawler turn back?", answer, "calm", "I saw a fire on the north beach at one. It burned for twenty minutes and then went out as if somebody had smothered it.", "I can tell you this much. At one I spotted a fire on the north beach. After twenty minutes it went out, as though someone had smothered it."]
    - ["Is the logbook complete?", answer, "irritated", "My telescope has been missing since Sunday.", "Well, since Sunday my telescope's been gone."]
- name: "Madame Zora"
  role: "the fortune teller"
  manner: "Theatrical and grand."
  player: "Officer Dean"
  talk:
    - ["Tell me about Bruno's visit to your tent.", correct, "calm", "Lila Marchetti came to my tent after the last show. She was trembling like a leaf and begged me to read her palm.", "Not Bruno, no. After the last show it was Lila Marchetti who came. She begged me to read her palm, trembling like a leaf."]
    - ["You joined the circus in Vienna?", correct, "calm", "I joined the circus in Trieste at sixteen.", "Not Vienna, no. I was sixteen when I joined, in Trieste."]
    - ["Did the rope look cut?", answer, "wary and guarded", "The ringmaster sold two horses last week.", "Well, last week the ringmaster sold off two horses."]
    - ["Why did the clown leave?", answer, "composed", "The lions roared from midnight until dawn. I lay in my wagon with a pillow over my head and did not sleep a wink.", "Well, from midnight until dawn the lions were roaring. I never slept a wink, lying in my wagon with a pillow over my head."]
- name: "Alderman Gosse"
  role: "the mayor"
  manner: "Pompous and long-winded."
  player: "Inspector Keen"
  talk:
    - ["When did you open the library?", correct, "calm", "I opened the new swimming baths in April. My speech lasted a full hour, and I am told that several people were moved to tears.", "Not the library, no. In April I opened the new swimming baths. I spoke for a full hour, and I'm told it moved several people to tears."]
    - ["Did Perkins second the motion?", correct, "warming to you", "Councillor Dray seconded the motion on Monday.", "Not Perkins, no. It was Councillor Dray who seconded it, on Monday."]
    - ["Where did the funds go?", answer, "calm", "The town clerk resigned in February.", "I can tell you this much. In February the town clerk stepped down."]
    - ["Was the contract fair?", answer, "uneasy", "Somebody threw an egg at me on market day. It missed my chain of office by an inch and quite ruined my best waistcoat.", "Well, on market day someone threw an egg at me. It ruined my best waistcoat, and came within an inch of my chain of office."]
- name: "Tess Okafor"
  role: "the ski guide"
  manner: "Blunt and practical."
  player: "Sergeant Roth"
  talk:
    - ["Why did you turn back for the fog?", correct, "composed", "I turned back because Jonas had twisted his knee.", "Not the fog, no. Jonas had twisted his knee, so I turned back."]
    - ["Erik packed the ropes?", correct, "calm", "Sabine Keller packed the ropes the night before the climb. She is fussy about her knots and will not let anyone else near them.", "Not Erik, no. The night before the climb Sabine Keller packed them. She's fussy over her knots and lets nobody else near them."]
    - ["Where was the radio?", answer, "irritated", "The hut door was standing open when we arrived. Snow had drifted right across the floor, and the stove was as cold as a stone.", "Well, when we got there the hut door stood open. The stove was stone cold, and snow had drifted across the floor."]
    - ["Did he drink?", answer, "calm", "The cable car stopped running at four.", "I can tell you this much. At four the cable car shut down."]
- name: "Lucan Ferro"
  role: "the steward"
  manner: "Smooth and ingratiating."
  player: "Magistrate Varro"
  talk:
    - ["How did Marcus pay for the wine?", correct, "calm", "Livia paid for the wine with a gold bracelet. The merchant bit it twice before he would unload a single jar from his cart.", "Not Marcus, no. It was Livia who paid, with a gold bracelet. Before he'd unload one jar from his cart, the merchant bit it twice."]
    - ["You served figs?", correct, "wary and guarded", "I served honeyed dates at the end of the feast.", "Not figs, no. At the end of the feast I served honeyed dates."]
    - ["Why did the senator shout?", answer, "composed", "Senator Gallus left the baths before sunset.", "Well, before sunset Senator Gallus went from the baths."]
    - ["Was the cup silver?", answer, "calm", "The doorkeeper was fast asleep when I made my rounds. I shook him until his teeth rattled, and he only snored the louder.", "I can tell you this much. When I did my rounds the doorkeeper was sound asleep. I shook him till his teeth rattled, but he just snored louder."]
- name: "Mabel Stott"
  role: "the landlady"
  manner: "Suspicious and sharp-tongued."
  player: "Inspector Burke"
  talk:
    - ["When did Mr Ives take the attic?", correct, "warming to you", "Mr Ives took the basement room in January.", "Not the attic, no. In January he took the basement room."]
    - ["His sister paid the rent?", correct, "calm", "A man called Dobbs paid the rent every month. He brought it in a brown envelope and never once wiped his feet on my mat.", "Not his sister, no. Every month a man called Dobbs paid it. He'd bring it in a brown envelope, and he never wiped his feet."]
    - ["Where did he work?", answer, "uneasy", "Miss Lark plays the gramophone until all hours. I have banged on the ceiling with my broom so often that the plaster is coming down.", "Well, Miss Lark has the gramophone playing till all hours. The plaster's coming down, I've banged the ceiling so often with my broom."]
    - ["Is that his umbrella?", answer, "composed", "I found a pawn ticket on the stairs yesterday.", "Well, yesterday I came across a pawn ticket on the stairs."]
- name: "Henri Blau"
  role: "the chef"
  manner: "Fiery and proud."
  player: "Inspector Morel"
  talk:
    - ["Why did you put almonds in the sauce?", correct, "calm", "I put walnuts in the sauce, as my grandmother always did. I pounded them myself, because nobody else in that kitchen has any feeling.", "Not almonds, no. I used walnuts, as my grandmother always did. Nobody else in that kitchen has any feeling, so I pounded them myself."]
    - ["Pascal carried the tray up?", correct, "irritated", "Odette carried the tray upstairs at nine.", "Not Pascal, no. At nine Odette took it upstairs."]
    - ["Were the oysters fresh?", answer, "calm", "The owner cut my wages in August.", "I can tell you this much. In August the owner lowered my wages."]
    - ["Why did the critic come?", answer, "calm", "My best cleaver vanished from its hook on Saturday. I turned the whole kitchen upside down and shouted until I lost my voice.", "Well, on Saturday my best cleaver went missing from its hook. I turned the kitchen upside down and shouted myself hoarse."]
- name: "Arthur Penn"
  role: "the schoolmaster"
  manner: "Pedantic and weary."
  player: "Inspector Holt"
  talk:
    - ["Tell me about catching Simms on the roof.", correct, "wary and guarded", "I caught Barlow on the roof after prayers.", "Not Simms, no. After prayers it was Barlow I caught up there."]
    - ["You teach chemistry?", correct, "composed", "I have taught Latin here for nineteen years. In all that time I have met perhaps three boys who cared for a word of it.", "Not chemistry, no. For nineteen years I've taught Latin here, and I've met perhaps three boys who cared for any of it."]
    - ["Why was the chapel locked?", answer, "calm", "The headmaster cancelled the cricket match on Friday. He pinned up the notice himself and then shut himself in his study until supper.", "Well, on Friday the headmaster called off the cricket match. He put the notice up himself, then stayed shut in his study till supper."]
    - ["Did you see the cane?", answer, "warming to you", "Matron keeps the sickroom key on her belt.", "I can tell you this much. Matron has the sickroom key, on her belt."]
- name: "Rina Vox"
  role: "the courier"
  manner: "Streetwise and wary."
  player: "Agent Marlow"
  talk:
    - ["When did Jax hand you the chip?", correct, "calm", "Mother Kwan handed me the chip at the noodle bar. She tucked it under my bowl and told me to eat slowly and leave fast.", "Not Jax, no. I got it from Mother Kwan at the noodle bar. She slipped it under my bowl and said to eat slowly and leave fast."]
    - ["You dropped it at the docks?", correct, "uneasy", "I delivered the package to the rail depot.", "Not the docks, no. I took the package to the rail depot."]
    - ["Why was the door forced?", answer, "composed", "A drone followed me for six blocks.", "Well, for six blocks a drone tailed me."]
    - ["Do you own a gun?", answer, "calm", "My account was frozen on Tuesday without a word of warning. I found out at the ticket gate, with half the city queuing behind me.", "I can tell you this much. On Tuesday my account got frozen, with no warning. Half the city was queuing behind me when I found out, at the ticket gate."]
- name: "Wilf Garside"
  role: "the signalman"
  manner: "Steady and plain-spoken."
  player: "Inspector Nash"
  talk:
    - ["Why did the express stop at ten?", correct, "irritated", "The express stopped at twenty past eleven.", "Not ten, no. It was twenty past eleven when it stopped."]
    - ["Snow blocked the line?", correct, "calm", "A fallen elm blocked the line just beyond the tunnel. It took eight men and a pair of horses to drag it clear.", "Not snow, no. It was a fallen elm, just past the tunnel. Dragging it clear took eight men and two horses."]
    - ["Where did the guard get off?", answer, "calm", "The stationmaster lost his whistle on Monday.", "Well, on Monday the stationmaster mislaid his whistle."]
    - ["Was the mail van locked?", answer, "wary and guarded", "I saw a man crossing the tracks at dusk. He had a limp and a carpet bag, and he paid no heed to my shouting.", "I can tell you this much. At dusk I spotted a man crossing the tracks, with a limp and a carpet bag. He ignored my shouting."]
- name: "Cora Linley"
  role: "the painter"
  manner: "Dreamy and vague."
  player: "Detective Amory"
  talk:
    - ["How did Felix come to buy the portrait?", correct, "composed", "Mrs Van Doren bought the portrait before the paint was dry. She said it made her husband look almost kind, and paid me double.", "Not Felix, no. Before the paint had dried Mrs Van Doren bought it. She paid me double, saying it made her husband look almost kind."]
    - ["Your studio is in Chelsea?", correct, "calm", "My studio is above a bakery in Camden.", "Not Chelsea, no. It's in Camden, over a bakery."]
    - ["Why was the frame empty?", answer, "warming to you", "My model Nina has missed three sittings this month.", "Well, this month Nina, my model, has skipped three sittings."]
    - ["Is the signature genuine?", answer, "calm", "The gallery was lit up at two in the morning. I noticed it on my way home and thought how pretty it looked in the rain.", "Well, at two in the morning the gallery was lit up. I saw it going home, and thought it pretty in the rain."]
- name: "Colonel Strake"
  role: "the retired officer"
  manner: "Clipped and peppery."
  player: "Inspector Wren"
  talk:
    - ["When did Harris save your life?", correct, "uneasy", "Corporal Mundy saved my life at the river crossing.", "Not Harris, no. It was Corporal Mundy who saved me, at the river crossing."]
    - ["You keep the revolver in your desk?", correct, "composed", "I keep the revolver in a hatbox on top of the wardrobe. My wife will not have the thing anywhere she can see it.", "Not my desk, no. It's in a hatbox on the wardrobe. My wife won't have it anywhere in her sight."]
    - ["Why did the dog bark?", answer, "calm", "Young Fenwick cheated at bridge on Saturday night. I watched him do it twice, and only good manners kept me in my chair.", "I can tell you this much. On Saturday night young Fenwick cheated at bridge. Twice I saw him, and only good manners kept me seated."]
    - ["Did you hear the shot?", answer, "irritated", "I went up to bed at half past nine.", "Well, at half past nine I took myself to bed."]
- name: "Sunny Dale"
  role: "the radio host"
  manner: "Breezy and relentlessly cheerful."
  player: "Detective Cruz"
  talk:
    - ["Tell me about the call from Denver.", correct, "calm", "The call came from Tulsa, right in the middle of the weather. The caller breathed at me for a whole minute and then hung up.", "Not Denver, no. It was from Tulsa, in the middle of the weather. For a whole minute the caller breathed at me, then hung up."]
    - ["Marty wrote the script?", correct, "calm", "Gloria Pine wrote the script on Monday.", "Not Marty, no. On Monday Gloria Pine wrote it."]
    - ["Where is the tape?", answer, "wary and guarded", "The sponsor dropped our show in July.", "Well, in July the sponsor gave up our show."]
    - ["Was the booth locked?", answer, "composed", "Our engineer Hank came in with a black eye on Friday. He blamed a cupboard door, and we were all too polite to laugh.", "Well, on Friday Hank, our engineer, turned up with a black eye. We were too polite to laugh when he blamed a cupboard door."]
- name: "Edith Crane"
  role: "the librarian"
  manner: "Prim and soft-spoken."
  player: "Sergeant Lyle"
  talk:
    - ["Why did Mr Booth borrow the atlas?", correct, "calm", "Mr Booth borrowed a book on mushrooms last Tuesday.", "Not the atlas, no. Last Tuesday he took out a book on mushrooms."]
    - ["Damp ruined the register?", correct, "warming to you", "Mice ruined the parish register over the winter. They ate their way through forty years of marriages and made a nest in the burials.", "Not damp, no. Over the winter mice ruined it. They chewed through forty years of marriages and nested in the burials."]
    - ["Did she come in alone?", answer, "calm", "Somebody has torn a page from the county directory. I discovered it on Thursday and had to sit down with a glass of water.", "I can tell you this much. Someone's ripped a page out of the county directory. On Thursday I found it, and had to sit down with some water."]
    - ["Where are the letters?", answer, "uneasy", "The reading room closes at five on Saturdays.", "Well, on Saturdays the reading room shuts at five."]
- name: "Bram Teller"
  role: "the blacksmith"
  manner: "Surly and short."
  player: "Reeve Aldous"
  talk:
    - ["When did Osric order the key?", correct, "composed", "The widow Hawise ordered the key at harvest time. She brought me the shape pressed in wax and paid before I could name a price.", "Not Osric, no. At harvest time the widow Hawise ordered it. She brought the shape in wax, and paid before I'd named a price."]
    - ["You shod four horses?", correct, "calm", "I shod nine horses on fair day.", "Not four, no. On fair day I shod nine."]
    - ["Why did the miller flee?", answer, "irritated", "My apprentice sleeps in the loft above the forge.", "Well, my apprentice beds down in the loft over the forge."]
    - ["Is this your dagger?", answer, "calm", "A pedlar sheltered in my forge during the storm. He ate my bread, talked the whole night through and was gone before cockcrow.", "I can tell you this much. During the storm a pedlar took shelter in my forge. He ate my bread, talked all night and left before cockcrow."]
- name: "Ines Duarte"
  role: "the winemaker"
  manner: "Cool and self-possessed."
  player: "Inspector Faro"
  talk:
    - ["How did you inherit the vineyard from your father?", correct, "calm", "I inherited the vineyard from my aunt Rosa.", "Not my father, no. It came to me from my aunt Rosa."]
    - ["Paulo found the body?", correct, "wary and guarded", "Teresa Braga found the body behind the big press. I heard her scream from the far end of the yard and came running.", "Not Paulo, no. It was Teresa Braga who found it, behind the big press. I was at the yard's far end when I heard her scream, and I came running."]
    - ["Why was the vat drained?", answer, "composed", "The bank refused me a loan in March. The manager drank two glasses of my best wine before he found the courage to say so.", "Well, in March the bank turned me down for a loan. It took two glasses of my best wine before the manager dared say so."]
    - ["Were the pickers paid?", answer, "calm", "Our foreman bought a new truck last month.", "Well, last month our foreman got himself a new truck."]
- name: "Ned Pollard"
  role: "the jockey"
  manner: "Chirpy and cocksure."
  player: "Inspector Tate"
  talk:
    - ["Why did Lord Ames tell you to lose?", correct, "warming to you", "Sid Varley told me to lose the third race. He said it with a smile, but he had hold of my collar at the time.", "Not Lord Ames, no. It was Sid Varley who told me to lose the third race. He was smiling, but he had me by the collar."]
    - ["You broke your wrist?", correct, "calm", "I broke my collarbone at Chester last year.", "Not my wrist, no. Last year I broke my collarbone, at Chester."]
    - ["Was the horse doped?", answer, "uneasy", "The trainer changed the feed merchant in May.", "I can tell you this much. In May the trainer switched feed merchants."]
    - ["Where is the saddle?", answer, "composed", "The stable cat had kittens in my boots on Sunday. I had not the heart to move them, so I rode in a borrowed pair.", "Well, on Sunday the stable cat had her kittens in my boots. I couldn't bear to move them, and rode in a borrowed pair."]
- name: "Sister Bea"
  role: "the ward nurse"
  manner: "Firm, kindly and no-nonsense."
  player: "Inspector Moss"
  talk:
    - ["When did Doctor Hume change the dose?", correct, "calm", "Doctor Sethi changed the dose on Wednesday evening.", "Not Doctor Hume, no. On Wednesday evening Doctor Sethi changed it."]
    - ["He woke at five?", correct, "irritated", "Mr Orchard woke at a quarter to three, calling for his wife. I sat with him and held his hand until he dropped off again.", "Not five, no. It was a quarter to three when he woke, calling for his wife. I sat holding his hand till he slept again."]
    - ["Why was the chart altered?", answer, "calm", "The porter left a trolley across the fire door. I barked my shin on it in the dark and said a most unsuitable word.", "Well, the porter left a trolley blocking the fire door. In the dark I banged my shin on it, and said something most unsuitable."]
    - ["Did he have visitors?", answer, "calm", "The linen van came late on Monday.", "I can tell you this much. On Monday the linen van was late."]
- name: "Jasper Quill"
  role: "the antiques dealer"
  manner: "Sly and silky."
  player: "Detective Orr"
  talk:
    - ["Tell me about the clock you sold Mrs Fane.", correct, "wary and guarded", "I sold Mrs Fane a Venetian mirror in the autumn. It flatters everyone who looks into it, so naturally she never haggled at all.", "Not a clock, no. In the autumn I sold her a Venetian mirror. Naturally she didn't haggle, since it flatters anyone who looks in it."]
    - ["Your partner is Lionel?", correct, "composed", "My business partner is Audrey Stamp.", "Not Lionel, no. Audrey Stamp's my partner in the business."]
    - ["Where was the vase made?", answer, "calm", "Mr Crowe returned a snuffbox on Friday.", "Well, on Friday Mr Crowe brought back a snuffbox."]
    - ["Was the alarm set?", answer, "warming to you", "A young man spent an hour in my shop on Tuesday. He admired everything, bought nothing and asked a great deal about the skylight.", "I can tell you this much. On Tuesday a young man was in my shop for an hour. He admired it all, bought nothing and kept asking about the skylight."]
- name: "Greta Holm"
  role: "the expedition cook"
  manner: "Stolid and deadpan."
  player: "Constable Aune"
  talk:
    - ["Why did the bear wreck the stores?", correct, "calm", "The sledge dogs wrecked the stores on Sunday.", "Not a bear, no. On Sunday the sledge dogs wrecked them."]
    - ["Nils had the last cup?", correct, "uneasy", "Professor Eide had the last cup of cocoa. He complained that it was bitter, but he complains about everything, so I took no notice.", "Not Nils, no. The last cup of cocoa went to Professor Eide. He said it was bitter, but I paid no heed, as he complains about everything."]
    - ["Where were the flares?", answer, "composed", "The generator failed twice during the blizzard. I cooked supper for eleven by candlelight, wearing two pairs of mittens and a fur hat.", "Well, during the blizzard the generator gave out twice. I made supper for eleven by candlelight, in a fur hat and two pairs of mittens."]
    - ["Did they argue?", answer, "calm", "The supply plane comes every third week.", "Well, every third week the supply plane flies in."]
- name: "Percy Loam"
  role: "the organist"
  manner: "Fussy and anxious."
  player: "Inspector Bright"
  talk:
    - ["How did Canon Reed come to hire you?", correct, "irritated", "Dean Ashby hired me eleven years ago after a single hymn. He was almost stone deaf, which I have always tried not to dwell on.", "Not Canon Reed, no. Eleven years ago Dean Ashby hired me, after one hymn. He was nearly stone deaf, but I try not to dwell on that."]
    - ["Choir practice is on Monday?", correct, "calm", "The choir practises on Thursday at seven.", "No, that's not right. It's Thursday at seven when the choir practises."]
    - ["Why was the vestry open?", answer, "calm", "The verger polished the candlesticks on Saturday.", "Well, on Saturday the verger gave the candlesticks a polish."]
    - ["Did you climb the tower?", answer, "wary and guarded", "I heard whispering behind the font after evensong. It stopped the moment I coughed, and I was far too frightened to go and look.", "I can tell you this much. After evensong I heard whispers behind the font. The moment I coughed they stopped, and I was too scared to look."]
- name: "Lotte Baines"
  role: "the housekeeper"
  manner: "Loyal and tight-lipped."
  player: "Inspector Grey"
  talk:
    - ["When did Miss Clara burn the diary?", correct, "composed", "Master Edmund burned the diary on Sunday night.", "Not Miss Clara, no. On Sunday night Master Edmund burned it."]
    - ["The stain was in the library?", correct, "calm", "The stain was on the morning room carpet, as big as a plate. I scrubbed at it for an hour with salt and cold water.", "Not the library, no. It was on the morning room carpet, big as a plate. For an hour I scrubbed it with salt and cold water."]
    - ["Why did the governess cry?", answer, "warming to you", "The spare bed had been slept in on Friday. I make that bed myself, and I know my own corners when I see them.", "Well, on Friday the spare bed had been slept in. I'm the one who makes it, and I know my own corners."]
    - ["Is the silver all there?", answer, "calm", "The mistress ordered new curtains last week.", "I can tell you this much. Last week the mistress sent for new curtains."]
