name: "Tansy Rook"
role: "court jester"
public:
  101: "My name is Tansy Rook. I am the court jester."
  102: "I am 34 years old."
  103: "Prince Alder is the queen's brother."
  104: "Captain Thorne is the commander of the guard."
  105: "Mother Nettle is the royal seer."
  106: "Prince Alder: A beautiful idler with antlers he has gilded."
  107: "Mother Nettle: A tiny crone with moss in her eyebrows."
  108: "The Hollow Hill was sealed for Midwinter, under a hard frost."
  109: "At daybreak a footman found Queen Maeve, nine hundred years old, dead on her throne, pierced by an iron nail."
  110: "The queen had ruled the fair folk for six centuries and never forgiven anything."
  111: "The prince, the captain, the seer and the jester alone had entry to the inner halls."
facts:
  1: "I have been fool here for twelve years. I was a mortal goose girl until I took a nap inside a ring of toadstools."
  2: "I have no husband. My twin brother still farms up above, and believes I drowned."
  3: "The queen treated me like a favourite spaniel. I liked her, except the week I spent as a hedgehog."
  4: "From seven to nine I juggled at the feast, dropping only one pear."
  5: "From nine to ten I watched the dancing. The prince trod on the queen's train and she slapped him before everyone."
  6: "I last saw her at half past ten in her dressing room. She promised to send me home in spring, and I cried."
  7: "From eleven to one I played cards with Mother Nettle in the stillroom. For a seer she loses remarkably often."
  8: "From one to two I walked alone in the glass orchard, too happy to sleep."
  9: "After two I lay in my basket by the kitchen fire until morning."
  10: "At about half past one I heard the queen's hounds whining. I whistled and they stopped."
  11: "On my way to bed I saw Captain Thorne bandaging his right hand. He blamed a candle."
  12: "The crown goes to Prince Alder. I gain nothing, and my promised freedom died with her."
  13: "The throne room has no lock. It opens for royal blood or the captain's horn."
  14: "I kept one horseshoe from home under my blanket. On Sunday I noticed a nail had been drawn from it."
  15: "The bells on my cap are enchanted and cannot be silenced or taken off. I have not surprised anybody in years."
  16: "Prince Alder is too lazy to be wicked, and I rather enjoy him."
  17: "Captain Thorne scares me. He has never laughed, even when I fell down the well."
  18: "Mother Nettle is a lovable old fraud who gets her prophecies from the laundry maids."
  19: "I suspect Thorne. Iron burns his kind, and the queen turned his bride into a willow fifty years ago."
  20: "The Goblin King has hated her ever since she paid his ransom in leaves."
questions:
  - ["give me your alibi", answer, [7, 8, 9, 4, 5]]
  - ["What were you up to after midnight?", answer, [7, 8, 9]]
  - ["was someone with you", answer, [7]]
  - ["When did you last see the victim alive?", answer, [6]]
  - ["what did she say to you", answer, [6]]
  - ["How was the queen killed?", answer, [109]]
  - ["how old was she", answer, [109]]
  - ["Who found the queen?", answer, [109]]
  - ["who are the people that were here", answer, [111]]
  - ["Who does well out of her death?", answer, [12]]
  - ["anything in it for you", answer, [12]]
  - ["Who murdered her?", answer, [19]]
  - ["enemies", answer, [20, 19]]
  - ["What do you think of the prince?", answer, [16]]
  - ["how do you get on with thorne", answer, [17]]
  - ["Your take on the seer?", answer, [18]]
  - ["did you here anything strange", answer, [10]]
  - ["Any family?", answer, [2]]
  - ["how did she treat you", answer, [3]]
  - ["How did you end up here?", answer, [1]]
  - ["see anything suspicious", answer, [11]]
  - ["Were there any arguments?", answer, [5]]
  - ["are you human", answer, [1]]
  - ["Do your folks know you're alive?", answer, [2]]
  - ["ever been transformed", answer, [3]]
  - ["Did your act go well?", answer, [4]]
  - ["did things come to blows", answer, [5]]
  - ["Were you being released?", answer, [6, 12]]
  - ["did you take a stroll", answer, [8]]
  - ["Were any dogs restless?", answer, [10]]
  - ["anyone injured", answer, [11]]
  - ["Who rules now?", answer, [12]]
  - ["where did the weapon come from", answer, [14]]
  - ["Could you sneak up on someone?", answer, [15]]
  - ["has the commander a sense of humour", answer, [17]]
  - ["Can the crone really see the future?", answer, [18, 7]]
  - ["anyone nursing a broken heart", answer, [19]]
  - ["Did Maeve ever swindle anybody?", answer, [20]]
  - ["any souvenirs of your old life", answer, [14]]
  - ["Is Alder a go-getter?", answer, [16]]
  - ["how does one get in there where she died", answer, [13]]
  - ["Do you have a proper bedroom?", answer, [9]]
  - ["how did you take it?", answer, [6], ["what did she promise", "To send me home.", 6]]
  - ["starting when", answer, [6], ["was she letting you go", "She promised to.", 6]]
  - ["what had he done?", answer, [5], ["any quarrel", "She slapped the prince.", 5]]
  - ["what time", answer, [10], ["hear anything", "The hounds whining.", 10]]
  - ["so what did you do", answer, [10], ["were the hounds quiet", "They whined.", 10]]
  - ["how did he explain it?", answer, [11], ["see anyone", "Thorne, bandaging his hand.", 11]]
  - ["which one", answer, [11], ["was Thorne hurt", "His hand.", 11]]
  - ["when did you notice?", answer, [14], ["anything missing", "A nail from my horseshoe.", 14]]
  - ["what motive has he", answer, [19], ["who did it", "Thorne.", 19]]
  - ["how long ago?", answer, [19], ["why Thorne", "She turned his bride into a willow.", 19]]
  - ["why's that", answer, [20], ["who hated her", "The Goblin King.", 20]]
  - ["who won?", answer, [7], ["what were you doing at twelve", "Playing cards.", 7]]
  - ["what does he do", answer, [2], ["siblings?", "A twin brother.", 2]]
  - ["and from there?", answer, [8], ["where were you at midnight", "The stillroom.", 7]]
  - ["after that", answer, [5], ["where were you at eight", "Juggling.", 4]]
  - ["could he get into the room?", answer, [13], ["whom do you suspect", "Thorne.", 19]]
  - ["would he kill for it", answer, [16], ["who gets the crown", "Prince Alder.", 12]]
  - ["what's she like?", answer, [18], ["who was with you", "Mother Nettle.", 7]]
  - ["You were born a fairy, weren't you?", correct, [1]]
  - ["Her death sets you free.", correct, [12]]
  - ["you took your cap off last night", correct, [15]]
  - ["The prince slapped her, I hear.", correct, [5]]
  - ["You're an only child.", correct, [2]]
  - ["thorne inherits the crown right", correct, [12]]
  - ["You went straight to bed after cards, didn't you?", correct, [8]]
  - ["She refused to let you go.", correct, [6]]
  - ["who reigned before her", unknown, []]
  - ["How old is the prince?", unknown, []]
  - ["did the queen have a lover", unknown, []]
  - ["Where was Alder at one?", unknown, []]
  - ["how many guards are there", unknown, []]
  - ["What is the throne made of?", unknown, []]
  - ["does nettle have children", unknown, []]
  - ["Who played for the dancing?", unknown, []]
  - ["what colour was her gown", unknown, []]
  - ["When is the coronation?", unknown, []]
  - ["who planted the orchard", unknown, []]
  - ["What are the hounds called?", unknown, []]
  - ["where did thorne learn to fight", unknown, []]
  - ["Who was jester before you?", unknown, []]
  - ["is the prince in debt", unknown, []]
  - ["How do fairies bury their dead?", unknown, []]
  - ["what does the seer think of thorne", unknown, []]
  - ["Was her wand taken?", unknown, []]
  - ["what was her name", unknown, [], ["why Thorne", "His bride was turned into a willow.", 19]]
  - ["which game?", unknown, [], ["what did you and Nettle do", "Played cards.", 7]]
  - ["what had you done to deserve it", unknown, [], ["was she ever cruel", "I spent a week as a hedgehog.", 3]]
  - ["is he married?", unknown, [], ["any family", "A twin brother.", 2]]
