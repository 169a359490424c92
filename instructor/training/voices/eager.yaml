- name: "Tilly Marsh"
  role: "the housemaid"
  manner: "Breathless and bright, longing to be useful."
  player: "Inspector Boon"
  talk:
    - ["When did you light the library fire?", answer, "calm", "I lit the library fire at ten past six.", "Oh, I know this one! I lit it at ten past six, Inspector."]
    - ["was his bed slept in", answer, "calm", "The Captain's bed was still made when I took up his tea. His boots were gone at seven o'clock.", "When I took the Captain's tea up, his bed was still made! And at seven o'clock his boots were gone."]
    - ["What did you find in the grate?", answer, "warming to you", "I found half a burnt photograph in the grate.", "Ooh, it was half a burnt photograph, really and truly!"]
    - ["Are they a happy couple?", answer, "wary", "I heard the mistress crying on Sunday night. She did not come downstairs until noon on Monday.", "On Sunday night I heard the mistress crying, and on Monday she didn't come downstairs till noon."]
- name: "Tamsin Oyelaran"
  role: "a mechanic at an Antarctic station"
  manner: "Quick, keen and bouncing with energy."
  player: "Marshal Keane"
  talk:
    - ["who wiped the door logs", unknown, "calm", "", "I don't know who wiped the door logs, Marshal."]
    - ["What was she working on?", unknown, "composed", "", "I have no idea what she was working on."]
    - ["We found your still.", admit, "sheepish", "I built the still behind the workshop in April. I traded vodka for chocolate all through the winter.", "Oh, you've got me! In April I built it behind the workshop, and all winter I traded vodka for chocolate."]
- name: "Colleen Brady"
  role: "a swimming coach at a Sydney pool, 1993"
  manner: "Peppy and wholehearted, all go."
  player: "Sergeant Voss"
  talk:
    - ["what time did you open up", answer, "calm", "I opened the pool for the junior squad at 5:30.", "At 5:30, Sergeant! I opened up for the junior squad, you see."]
    - ["Where was his towel?", answer, "composed", "His towel was folded on the diving board. I did not move it before the police came.", "Folded on the diving board! And I didn't move it before the police arrived, I promise."]
    - ["Was Craig a good swimmer?", answer, "broken, close to tears", "Craig won the state backstroke title three years in a row.", "He won the state backstroke title three years running, honestly he did."]
    - ["Anything odd lately?", answer, "calm", "A white van parked outside every night last week. I wrote down its number on Friday.", "Oh, listen! Every night last week a white van parked outside, and on Friday I wrote its number down."]
- name: "Consuelo Ibarra"
  role: "the owner of an olive farm"
  manner: "Animated and impulsive; the words tumble out."
  player: "Sergeant Molina"
  talk:
    - ["How many pickers did you hire?", answer, "calm", "I hired twenty-six pickers for the November harvest.", "Oh, I know this one! Twenty-six, Sergeant, for the November harvest."]
    - ["who is Rafael", answer, "composed", "Rafael is my late husband's son. He has not set foot in my house since the funeral.", "He's my late husband's son, and since the funeral he hasn't set foot in my house."]
    - ["Where were you on Sunday?", answer, "wary and guarded", "I was at the convent from noon until vespers on Sunday. My driver waited outside the whole afternoon.", "At the convent, from noon till vespers, and my driver was waiting outside all afternoon."]
    - ["Did you quarrel with your neighbour?", answer, "angry", "My neighbour dammed the stream in the driest week of July.", "In the driest week of July, my neighbour dammed the stream!"]
- name: "Jem Harbottle"
  role: "the gamekeeper"
  manner: "Boyish and keen as a puppy."
  player: "Captain Rees"
  talk:
    - ["Where were you at dusk?", answer, "calm", "I was at the pheasant pens in Long Wood at dusk.", "Right! In Long Wood, Captain, at the pheasant pens."]
    - ["how many shots", answer, "calm", "I heard three shots from the direction of the lake. My dog barked after the second one.", "Three! I heard them from the lake's direction, and after the second one my dog barked."]
    - ["Look at this: A red cartridge.", answer, "frightened", "I never use red cartridges on this estate. Major Penhale bought two boxes of them in September.", "I never use red ones on the estate, honestly! In September Major Penhale bought two boxes."]
    - ["Who borrowed the boat?", answer, "composed", "His lordship's younger brother borrowed the boat on Saturday.", "Ooh, that was his lordship's younger brother! He borrowed it on Saturday."]
- name: "Rosa Delgado"
  role: "the owner of the Bar D ranch"
  manner: "Lively, earnest and raring to go."
  player: "Ranger Coe"
  talk:
    - ["How many cattle did you lose?", answer, "calm", "I lost forty head of cattle in August. My neighbor did not lose any that month.", "Forty head, in August! And that month my neighbor didn't lose any."]
    - ["where were you sunday", answer, "composed", "I was at the north fence from sunup until three on Sunday.", "At the north fence, Ranger, from sunup right through till three."]
    - ["Who hired the drifter?", answer, "warming to you", "My foreman hired the drifter while I was in Tucson. I did not meet him until payday.", "My foreman did, while I was in Tucson. I didn't meet the drifter till payday, actually."]
    - ["Any bad blood round here?", answer, "calm", "The creek runs dry below the dam every July.", "Oh, listen! Every July, the creek dries up below the dam."]
- name: "Winifred Sayle"
  role: "the village schoolmistress"
  manner: "Girlish and enthusiastic, first with her hand up."
  player: "Detective Horne"
  talk:
    - ["Look at this: A scrawled note.", answer, "calm", "I taught the miller's son to write when he was six.", "Ooh, well, when the miller's son was six, I taught him to write."]
    - ["You'd known Alcock for years.", correct, "composed", "I had never met Mr Alcock before Tuesday afternoon.", "Oh, no, no! Until Tuesday afternoon I'd never met him, Detective, really and truly."]
    - ["Could he swim?", unknown, "calm", "", "I don't know whether he could swim."]
    - ["what train did he come on", unknown, "flustered", "", "I couldn't say what train he came on."]
- name: "Alec Rennison"
  role: "the purser of an ocean liner"
  manner: "Fresh-faced, zealous and quick off the mark."
  player: "Captain Hurst"
  talk:
    - ["What has happened here?", overview, "calm", "Mr Delacourt was found dead in his cabin at six this morning.", "Here goes! At six this morning, Mr Delacourt was found dead in his cabin. What do you want to know first, Captain?"]
    - ["When did you lock the safe?", answer, "composed", "I locked the safe at a quarter past ten.", "Oh, I know this one! It was a quarter past ten."]
    - ["where were you last night", answer, "frightened, stammering", "I was in my office from nine until midnight. I went up on deck when the engines stopped.", "In my office, f-from nine till midnight. When the engines stopped, I went up on deck."]
    - ["Did Mrs Oakes leave anything with you?", answer, "calm", "Mrs Oakes left a pearl necklace with me on Tuesday. She did not ask for a receipt.", "A pearl necklace! She left it with me on Tuesday, and she didn't ask for a receipt."]
- name: "Timothy Orde"
  role: "the vicar"
  manner: "Painfully earnest, with a schoolboy's zest."
  player: "Constable Wray"
  talk:
    - ["You married the Dacres in London?", correct, "calm", "I married the Dacres in this church nine years ago.", "Oh, not quite! It was in this church, actually. I married them nine years ago."]
    - ["why was the grave left open", unknown, "calm", "", "I have no idea why the grave was left open, Constable."]
    - ["How much did the squire owe?", unknown, "composed", "", "I don't know how much the squire owed."]
    - ["A page is gone from the register. Was it you?", admit, "ashamed", "I cut a page from the register last Easter. I burned it because Lady Dacre begged me to.", "All right, I'll own up! Last Easter I cut a page out. Lady Dacre begged me to burn it, so I did."]
- name: "Sam Crake"
  role: "the cook on a whaler"
  manner: "An excitable lad who gabbles."
  player: "Captain Starr"
  talk:
    - ["Who lowered the boat?", unknown, "calm", "", "I don't know who lowered the boat."]
    - ["what did the harpooner say", unknown, "composed", "", "I haven't the faintest idea what the harpooner said."]
    - ["You've been selling the rum.", admit, "frightened", "I sold rum to the crew on three nights last week.", "Oh, you've got me! Last week I sold the crew rum on three nights."]
- name: "Wanjiru Kamau"
  role: "a reporter at a Nairobi newspaper office, 1998"
  manner: "Bright-eyed and rapid, thrilled by every question."
  player: "Inspector Otieno"
  talk:
    - ["When did you file your story?", answer, "calm", "I filed my story with the night editor at 10:40.", "Right! At 10:40, Inspector. I filed it with the night editor."]
    - ["what was Peter working on", answer, "composed", "Peter had been investigating a land sale since July. He hid his notes after the break-in.", "A land sale! He'd been investigating it since July, and after the break-in he hid his notes."]
    - ["Did he get threats?", answer, "frightened", "A man with a deep voice phoned Peter every night last week.", "Every night last week, a man with a deep voice rang Peter."]
    - ["Look at this: A floppy disk.", answer, "calm", "Peter gave me that disk in the canteen. I have not opened it because it needs a password.", "Ooh, Peter gave it to me in the canteen! It needs a password, so I haven't opened it."]
- name: "Grigor Balan"
  role: "a circus strongman"
  manner: "Big-hearted and eager, like an overgrown boy."
  player: "Commissioner Weiss"
  talk:
    - ["When did you put up the tent?", answer, "calm", "I put up the tent on Thursday with six other men.", "On Thursday, Commissioner! I put it up with six other men."]
    - ["who found the body", answer, "broken, close to tears", "Little Mitzi found the body beside the bear cage. I carried her away because she was screaming.", "Little Mitzi did, beside the bear cage. She was screaming, so I carried her away."]
    - ["Do you know the fortune teller?", answer, "composed", "I have eaten supper with the fortune teller every night since Prague.", "Gosh, every night since Prague I've had supper with the fortune teller!"]
    - ["Then what?", answer, "calm", "I went back to my wagon at eleven. I slept until the cook rang the bell.", "Here goes! At eleven I went back to my wagon, and slept till the cook rang the bell."]
- name: "Abel Whitlock"
  role: "the undertaker"
  manner: "Young, chipper and far too enthusiastic."
  player: "Marshal Kane"
  talk:
    - ["Who paid for the coffin?", answer, "calm", "The dead man's stepdaughter paid for the coffin on Thursday. His own son did not come when I sent word.", "The dead man's stepdaughter, on Thursday! I sent word, but his own son didn't come."]
    - ["what was in his pockets", answer, "composed", "I found three dollars and a train ticket in his pockets.", "Ooh, I found a train ticket, Marshal, and three dollars!"]
    - ["Where was he hit?", answer, "warming to you", "He was hit in the back, below the left shoulder. I saw no powder burns when I washed him.", "In the back, below the left shoulder. When I washed him, I didn't see any powder burns."]
    - ["When's the burial?", answer, "calm", "The burial is at ten o'clock on Saturday.", "Oh, I know this one! It's on Saturday, at ten o'clock."]
- name: "Rosamund Ives"
  role: "the rector's wife"
  manner: "Gushing, sunny and always out of breath."
  player: "Inspector Colley"
  talk:
    - ["Was the fete a success?", answer, "calm", "I sent the band home early because the marquee was leaking.", "Gosh, well, the marquee was leaking, you see, so I sent the band home early."]
    - ["who won the raffle", unknown, "composed", "", "I don't know who won the raffle."]
    - ["The roof fund is short, Mrs Ives.", admit, "broken, close to tears", "I borrowed twelve pounds from the roof fund in Lent. I sent it to my brother because he was ill.", "Oh, it's true, it's true! In Lent I borrowed twelve pounds from the fund. My brother was ill, so I sent it to him."]
- name: "Akinyi Odera"
  role: "a reporter at a Nairobi newspaper office, 1998"
  manner: "An ardent beginner, talking nineteen to the dozen."
  player: "Inspector Otieno"
  talk:
    - ["The editor backed the story.", correct, "calm", "The editor pulled the story an hour before printing.", "Wait, wait, that's wrong! An hour before printing, the editor pulled it."]
    - ["Who was his source?", unknown, "composed", "", "I have no idea who his source was, Inspector."]
    - ["Your prints are on his drawer.", admit, "ashamed", "I searched Peter's desk before the police arrived. I took his address book from the top drawer.", "All right, I'll own up! Before the police arrived, I searched Peter's desk and took his address book out of the top drawer."]
- name: "Bess Tranter"
  role: "the village midwife"
  manner: "Willing and bubbly, never still a moment."
  player: "Constable Orr"
  talk:
    - ["You rode there in the doctor's gig.", correct, "calm", "I walked across the fields because the lane was flooded.", "Oh, no, no! The lane was flooded, you see, so I walked across the fields."]
    - ["Who's the father?", unknown, "composed", "", "I couldn't say who the father is, honestly."]
    - ["You gave the old man hemlock.", deny, "frightened, stammering", "", "I n-never gave the old man hemlock, Constable!"]
- name: "Toby Rudge"
  role: "the sexton"
  manner: "Guileless, keen and anxious to shine."
  player: "Sergeant Pym"
  talk:
    - ["You left the lych gate open.", correct, "composed", "I chained the lych gate at a quarter past eight.", "Oh, but that's not right, Sergeant! I chained it at a quarter past eight."]
    - ["whos been leaving roses on that grave", unknown, "calm", "", "I don't know who's been leaving roses on that grave."]
    - ["You robbed the poor box.", deny, "hurt and angry", "", "I didn't rob the poor box, I didn't!"]
- name: "Mei Lin Chow"
  role: "a switchboard operator at a Shanghai bank, 1935"
  manner: "Sparkling and speedy; answers before you finish asking."
  player: "Inspector Hsu"
  talk:
    - ["who rang the manager", answer, "calm", "Mr Fong's brother rang the manager twice before noon.", "Ooh, Mr Fong's brother, Inspector! He rang twice before noon."]
    - ["And then?", answer, "frightened", "The line went dead at ten past four. I ran upstairs when I heard the shouting.", "At ten past four the line went dead! When I heard the shouting, I dashed upstairs."]
    - ["Where is the call book kept?", answer, "composed", "The call book is kept in the bottom drawer of Miss Yao's desk.", "Right! It's in Miss Yao's desk, in the bottom drawer."]
    - ["Is the bank in trouble?", answer, "calm", "Two clerks were dismissed in March. The chairman has not visited the bank since the spring festival.", "Oh, listen! In March two clerks were dismissed, and the chairman hasn't visited since the spring festival."]
- name: "Wally Kosky"
  role: "a copywriter at a New York advertising agency, 1961"
  manner: "An eager beaver, fizzing with enthusiasm."
  player: "Detective Amato"
  talk:
    - ["You caught the 6:10 home.", correct, "calm", "I caught the 7:35 train to Stamford on Tuesday evening.", "Oh, not quite! On Tuesday evening I caught the 7:35 to Stamford, actually."]
    - ["Who opened the window?", unknown, "composed", "", "I have no idea who opened the window, Detective."]
    - ["was his wife jelous", unknown, "calm", "", "I don't know whether his wife was jealous."]
- name: "Raymond Kwok"
  role: "a trader at a Hong Kong brokerage, 1987"
  manner: "Hasty, youthful and overexcited."
  player: "Inspector Leung"
  talk:
    - ["He sacked you that night.", correct, "calm", "I resigned by letter on Friday. Mr Cheng asked me to stay until the end of October.", "Wait, wait, that's wrong! On Friday I resigned by letter, and Mr Cheng asked if I'd stay till the end of October."]
    - ["Who was in the lift?", unknown, "composed", "", "I couldn't say who was in the lift."]
    - ["These trades are in your name.", admit, "ashamed", "I hid my losses in a client's account for five months.", "Oh, it's true, it's true! For five months I hid my losses in a client's account."]
    - ["you strangled Cheng", deny, "shocked", "", "I didn't strangle Cheng, Inspector, really and truly!"]
- name: "Sir Piers Mauduit"
  role: "the king's chamberlain"
  manner: "Ardent and impetuous as a new squire."
  player: "Justice Glanville"
  talk:
    - ["Was the envoy liked?", answer, "calm", "The envoy lodged in the west tower for nine days. He never ate with us during his stay.", "For nine days he lodged in the west tower, and the whole time he never ate with us!"]
    - ["You challenged the envoy.", correct, "angry", "The envoy challenged me after the feast. I did not accept because he was the king's guest.", "Oh, no, no! After the feast he challenged me, but he was the king's guest, so I didn't accept."]
    - ["What did the queen whisper?", unknown, "composed", "", "I haven't the faintest idea what the queen whispered, Justice."]
    - ["You opened his letters, didn't you?", admit, "sheepish", "I opened two of the envoy's letters on the king's orders.", "Oh, you've got me! I opened two of them, on the king's orders."]
- name: "Beatriz Salgado"
  role: "a teacher at a Buenos Aires tango hall, 1938"
  manner: "Vivacious and heartfelt, everything in a rush."
  player: "Inspector Ferro"
  talk:
    - ["Ramon left you, didn't he?", correct, "composed", "I left Ramon in February because he gambled. He begged me to come back for weeks.", "Oh, but that's not right! He gambled, so I left him in February. For weeks he begged me to come back."]
    - ["Where did he buy the knife?", unknown, "calm", "", "I don't know where he bought the knife, Inspector."]
    - ["You were seen slapping him.", admit, "broken, close to tears", "I slapped Ramon in front of the whole class on Monday.", "All right, I'll own up. On Monday I slapped Ramon, with the whole class there."]
    - ["you stabbed him", deny, "angry", "", "I didn't stab him, honestly I didn't!"]
- name: "Mother Benedicta"
  role: "the prioress"
  manner: "Fervent and wide-eyed, with a novice's eagerness."
  player: "Bailiff Stroud"
  talk:
    - ["Was he a good priest?", answer, "calm", "The bishop sent the chaplain to us last Advent. I was not consulted before he was chosen.", "Last Advent the bishop sent us the chaplain, and I wasn't consulted beforehand, actually."]
    - ["Look at this: A knotted cord.", unknown, "composed", "", "I don't know anything about that knotted cord."]
    - ["The chalice is a copy.", admit, "ashamed", "I sold the silver chalice during the famine. I did not ask the bishop because he would have refused.", "Oh, it's true, it's true! During the famine I sold the silver chalice. The bishop would have refused, so I didn't ask him."]
- name: "Maud Fletcher"
  role: "the queen's laundress"
  manner: "Perky and quick, delighted to be asked."
  player: "Constable Bigod"
  talk:
    - ["Whose shirt was stained?", answer, "calm", "The falconer's shirt was stained on Monday morning. I did not wash it because his wife took it back.", "The falconer's, on Monday morning! His wife took it back, so I didn't wash it."]
    - ["when do you start work", answer, "composed", "I start work an hour before the chapel bell.", "Oh, I know this one! An hour before the chapel bell, Constable."]
    - ["Who was on the stairs?", answer, "wary and guarded", "I passed Lady Isabel's page on the stairs at dusk. Lady Isabel was not with him at the time.", "Lady Isabel's page. I passed him there at dusk, and Lady Isabel wasn't with him then."]
    - ["Is the steward honest?", answer, "calm", "The steward pays the servants at Easter and Christmas.", "Ooh, well, at Easter and Christmas he pays the servants."]
- name: "Unit Corvin"
  role: "the station's android steward"
  manner: "Chirpy, prompt and tirelessly keen."
  player: "Lieutenant Osei"
  talk:
    - ["When did you bring her meal?", answer, "calm", "I brought Professor Lund her meal at 18:45. She did not open the door until I knocked twice.", "At 18:45! Professor Lund didn't open the door till I'd knocked twice, actually."]
    - ["where do you recharge", answer, "warming to you", "I recharge in the galley from 01:00 until 04:00.", "In the galley, Lieutenant, from 01:00 right through till 04:00!"]
    - ["Who can give you orders?", answer, "composed", "Any officer can give me orders during the day. I do not obey passengers unless an officer agrees.", "Right! During the day, any officer can. I only obey passengers if an officer agrees."]
    - ["Did the gravity fail?", answer, "calm", "The gravity failed on Deck Six for ninety seconds.", "It failed for ninety seconds on Deck Six, really and truly!"]
- name: "Pemba Dorje"
  role: "a mountain guide"
  manner: "Open, sincere and brimming with high spirits."
  player: "Captain Thapa"
  talk:
    - ["When did you reach the high camp?", answer, "calm", "I reached the high camp at four in the afternoon. Mr Lyle came in two hours after me.", "At four in the afternoon! And two hours later, Mr Lyle came in."]
    - ["was the rope sound", answer, "angry", "I tested the rope myself before we crossed the icefall.", "Before we crossed the icefall, I tested it myself, Captain!"]
    - ["How many oxygen bottles did you carry?", answer, "composed", "I carried three oxygen bottles up to the col. One was already empty when I opened it.", "Three! I carried them up to the col, and when I opened one, it was already empty."]
    - ["Why did you turn back?", answer, "broken, close to tears", "I turned back because Miss Adair could not feel her feet.", "Miss Adair couldn't feel her feet, you see, so I turned back."]
- name: "Billy Crowe"
  role: "the assayer"
  manner: "A gung-ho greenhorn who blurts things out."
  player: "Sheriff Dade"
  talk:
    - ["You sold Jed the mule.", correct, "calm", "Jed sold me the mule for twelve dollars. I have not paid him yet because it is lame.", "Wait, wait, that's wrong! Jed sold it to me, for twelve dollars. It's lame, so I haven't paid him yet."]
    - ["Where'd the partner ride off to?", unknown, "composed", "", "I have no idea where the partner rode off to."]
    - ["These scales are rigged.", admit, "ashamed", "I have cheated the miners on weight since last summer.", "Oh, you've got me! Since last summer I've been cheating the miners on weight."]
- name: "Hamish Ngata"
  role: "a physiotherapist at an Auckland rugby ground, 2011"
  manner: "Upbeat and bouncy, mad keen to join in."
  player: "Sergeant Keane"
  talk:
    - ["when did you treat Sione", answer, "calm", "I strapped Sione's left knee in the medical room at 6:45.", "At 6:45, Sergeant! I strapped his left knee, in the medical room."]
    - ["Who has the drug cupboard key?", answer, "wary", "Dr Moss carries the drug cupboard key on match days. It stays in the office during the week.", "On match days Dr Moss carries it, and during the week it stays in the office."]
    - ["Was he leaving the club?", answer, "composed", "A French club offered Sione a three-year contract in June.", "Oh, listen! In June a French club offered Sione a contract for three years."]
    - ["See anyone in the car park?", answer, "calm", "I saw the captain's wife in the car park at ten. She drove off when I waved.", "The captain's wife! I spotted her there at ten, and when I waved, she drove off."]
- name: "Orville Pike"
  role: "the telegraph operator"
  manner: "Rattles along, all agog."
  player: "Deputy Ross"
  talk:
    - ["When did the line go dead?", answer, "calm", "The line went dead at 4:20 on Tuesday. I could not send anything until the next morning.", "On Tuesday, at 4:20! And I couldn't send a thing till the next morning."]
    - ["Who wired the judge?", answer, "composed", "The rancher's wife wired the judge on Monday. The judge did not answer her before he left Abilene.", "The rancher's wife, on Monday! And the judge left Abilene without answering her."]
    - ["what's a wire cost", answer, "calm", "A telegram to Abilene costs fifty cents for ten words.", "Ooh, it's fifty cents for ten words, Deputy, if it's going to Abilene."]
    - ["Look at this: A pair of wire cutters.", answer, "frightened, stammering", "I lost my own tools during the spring flood.", "I l-lost my tools in the spring flood, I promise!"]
- name: "Dolly Pruett"
  role: "a music hall dresser"
  manner: "Starry-eyed and effervescent, hardly pausing for air."
  player: "Inspector Gale"
  talk:
    - ["who visited Miss Lorne", answer, "calm", "Lord Askwith visited Miss Lorne during the interval. He brought her two dozen roses and a box of chocolates.", "Lord Askwith, during the interval! He brought her a box of chocolates and two dozen roses."]
    - ["How long have you worked here?", answer, "warming to you", "I have worked at the Alhambra for nineteen years.", "Gosh, I've been at the Alhambra nineteen years, Inspector!"]
    - ["And then?", answer, "composed", "I carried the blue gown upstairs at 9:40. I found the wardrobe door open when I got there.", "At 9:40 I took the blue gown upstairs, and when I got there, I found the wardrobe door open!"]
    - ["What do you think of the manager?", answer, "angry", "I do not trust the manager, because he pays us late.", "He pays us late, you see, so I don't trust him."]
- name: "Seth Yarrow"
  role: "the blacksmith"
  manner: "Hearty and earnest, straining at the leash."
  player: "Inspector Croft"
  talk:
    - ["when did you shoe the grey mare", answer, "calm", "I shod the grey mare early on Tuesday morning.", "Right! I shod her on Tuesday morning, Inspector, nice and early."]
    - ["Look at this: An iron key.", answer, "composed", "I cut that key for the bailiff at harvest time. He told me to say nothing when he paid.", "At harvest time I cut it for the bailiff! When he paid, he told me to say nothing."]
    - ["Who owns the mill?", answer, "calm", "Old Mrs Thackray has owned the mill since her husband drowned.", "Old Mrs Thackray! She's owned it ever since her husband drowned."]
    - ["And then?", answer, "broken, close to tears", "I banked the fire at about nine o'clock. I sat with my sick daughter until the sun came up.", "At about nine I banked the fire, and I sat with my sick daughter till sunrise."]
- name: "Tobias Wren"
  role: "an asylum attendant"
  manner: "Zealous and transparent, desperate to get it right."
  player: "Inspector Stroud"
  talk:
    - ["When did you bolt the ward?", answer, "calm", "I bolted the north ward at eight o'clock sharp.", "Eight o'clock sharp, Inspector! That's the north ward, you see."]
    - ["was mr pryor violent", answer, "composed", "Mr Pryor never hurt anybody while he was in my care. He fed the sparrows every day after dinner.", "While he was in my care, he never hurt anybody! Every day after dinner he fed the sparrows."]
    - ["Who had him committed?", answer, "wary and guarded", "His wife's brother had Mr Pryor committed in 1894.", "That was Mr Pryor's wife's brother, actually, back in 1894."]
    - ["What next?", answer, "calm", "I ran to the bathhouse when I heard the whistle. I could not open the door at first.", "Here goes! When I heard the whistle I raced to the bathhouse, but at first I couldn't open the door."]
