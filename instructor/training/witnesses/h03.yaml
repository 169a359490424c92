name: "Tam Vesely"
role: "cryonics technician"
public:
  101: "My name is Tam Vesely. I am the cryonics technician."
  102: "I am 33 years old."
  103: "Orla Keane is the navigator."
  104: "Brother Sefu is the ship's chaplain."
  105: "Dmitri Holm is the first officer."
  106: "Orla Keane: A small, silent woman who does sums on her sleeve."
  107: "Dmitri Holm: A handsome officer whose boots are always polished."
  108: "The colony ship Perpetua is twelve years out from Earth. A dust cloud has been rattling the hull for days."
  109: "At five the navigator found Captain Elias Marr dead in the chart room. His tea had been poisoned with coolant."
  110: "Marr, sixty-six, was a decorated veteran of the Belt war and the author of two memoirs."
  111: "Four thousand colonists are asleep. Only Vesely, Keane, Sefu and Holm were awake with the Captain."
facts:
  1: "I mind the sleepers and wipe the frost from their lids. I trained as an undertaker in Brno, so I am used to quiet customers."
  2: "My fiancee Lucie is frozen in pod 212. We shall marry on landing, by which time I will be eight years her senior."
  3: "The Captain was my godfather. He got me this berth after I failed the entrance examination twice, and never let me forget it."
  4: "From six to half past seven I attended evening prayers with Brother Sefu. I was the entire congregation."
  5: "From half past seven until ten I was replacing a valve on deck nine, alone. I burned my thumb on the pipe."
  6: "I last saw the Captain at ten past ten outside the mess. He said he meant to turn the ship round, and I called him a coward."
  7: "From 10:30 to midnight I watched an old western in the lounge with Keane. She left for ten minutes to fetch a blanket."
  8: "After midnight I sat by Lucie's pod, reading aloud until about three. Then I went to my bunk."
  9: "At about two I heard somebody whistling a waltz in the service duct. It stopped when I coughed."
  10: "Going to my bunk I saw a light under the chart room door. Two shadows were moving, one much taller than the other."
  11: "The Captain left me his brass telescope. His land grant, nine hundred acres, passes to whoever succeeds him in command."
  12: "I sold my flat to pay Lucie's fare. I own two shirts and owe nobody a penny."
  13: "The coolant locker opens with a six-digit code. Holm and I both know it, and it was changed last Sunday."
  14: "A half-litre bottle of coolant is missing. I noticed at Wednesday's stocktake and reported it to Holm, who told me to count again."
  15: "The red mittens are mine, knitted by my grandmother. I left them on the lounge heater to dry."
  16: "Keane is the cleverest person aboard and the loneliest. She has not opened a message from home since her brother died."
  17: "Brother Sefu is kind, but he lost his faith somewhere past Neptune. He carries on for the sake of the timetable."
  18: "Holm is a peacock, and I cannot abide him. He practises speeches in the washroom mirror."
  19: "I suspect Holm. He is next in command, and the Captain was going to demote him on Monday for falsifying the fuel log."
  20: "The Captain had slept badly for a month and taken to bolting his door. He said somebody was moving his things."
questions:
  - ["Account for your movements last night.", answer, [4, 5, 6, 7, 8]]
  - ["whats your alibi", answer, [8, 7, 5, 4]]
  - ["where were you in the small hours", answer, [8, 10]]
  - ["Did you have company?", answer, [7, 4, 5]]
  - ["last time you saw him?", answer, [6]]
  - ["What was your last conversation about?", answer, [6]]
  - ["How was the captain killed?", answer, [109]]
  - ["how old was he", answer, [110]]
  - ["who found the body", answer, [109]]
  - ["Who was around?", answer, [111]]
  - ["who stands to profit", answer, [11, 19]]
  - ["Do you get anything?", answer, [11]]
  - ["any idea who did this", answer, [19]]
  - ["Who would want him dead?", answer, [19]]
  - ["thoughts on keane", answer, [16]]
  - ["What do you make of the chaplain?", answer, [17]]
  - ["any strange noises", answer, [9]]
  - ["Do you have a wife?", answer, [2]]
  - ["how did you know the vicitm", answer, [3]]
  - ["Had he been acting strangely?", answer, [20]]
  - ["did you see anything", answer, [10]]
  - ["what's your job", answer, [1, 101]]
  - ["Ever handled corpses?", answer, [1]]
  - ["got a sweetheart?", answer, [2]]
  - ["Did somebody pull strings for you?", answer, [3]]
  - ["are you a churchgoer", answer, [4]]
  - ["How did you hurt your hand?", answer, [5]]
  - ["did you two have words", answer, [6]]
  - ["seen any movies?", answer, [7]]
  - ["Are you hard up?", answer, [12]]
  - ["who has the combination", answer, [13]]
  - ["whose gloves", answer, [15]]
  - ["Is anyone grieving a relative?", answer, [16]]
  - ["does your priest still believe", answer, [17]]
  - ["Who fancies himself?", answer, [18]]
  - ["was anybody about to lose a stripe", answer, [19]]
  - ["Was your skipper paranoid?", answer, [20]]
  - ["were there plans for going home", answer, [6]]
  - ["Ever flunked anything?", answer, [3]]
  - ["how could you afford her ticket", answer, [12]]
  - ["Did your navigator slip out?", answer, [7]]
  - ["who gets his real estate", answer, [11]]
  - ["why would he?", answer, [19], ["who killed him", "Holm, I suspect.", 19]]
  - ["and what did you say?", answer, [6], ["what did he tell you", "That he meant to turn round.", 6]]
  - ["what for?", answer, [7], ["did keane leave", "For ten minutes.", 7]]
  - ["until when", answer, [8], ["where were you after twelve", "By Lucie's pod.", 8]]
  - ["what time", answer, [9], ["hear anything", "Somebody whistling.", 9]]
  - ["Where was it coming from?", answer, [9], ["any odd sounds", "A whistled waltz.", 9]]
  - ["how many people", answer, [10], ["what did you see", "Shadows under the chart room door.", 10]]
  - ["did you tell anyone?", answer, [14], ["anything missing", "A bottle of coolant.", 14]]
  - ["what did he say to that", answer, [14], ["who did you report it to", "Holm.", 14]]
  - ["who knows it?", answer, [13], ["how does the locker open", "With a code.", 13]]
  - ["for how long?", answer, [20], ["was he worried", "He slept badly.", 20]]
  - ["when's the wedding", answer, [2], ["are you single", "Engaged, to Lucie.", 2]]
  - ["who made them", answer, [15], ["are these your mittens", "Yes, mine.", 15]]
  - ["what next?", answer, [5], ["where were you at seven", "At prayers.", 4]]
  - ["and then?", answer, [8], ["where were you at eleven", "Watching a western.", 7]]
  - ["who would that be?", answer, [19], ["who gets the land", "Whoever succeeds him.", 11]]
  - ["is any of it gone?", answer, [14], ["where is the coolant kept", "In a locker with a code.", 13]]
  - ["do you like him", answer, [18], ["who else knows the code", "Holm.", 13]]
  - ["The Captain was your uncle, wasn't he?", correct, [3]]
  - ["only you know the code", correct, [13]]
  - ["You get the land, I believe.", correct, [11]]
  - ["You were in your bunk by midnight, right?", correct, [8]]
  - ["keane never left the lounge", correct, [7]]
  - ["You're heavily in debt.", correct, [12]]
  - ["You and Holm are great friends, aren't you?", correct, [18]]
  - ["you passed the exam first time", correct, [3]]
  - ["What were his memoirs called?", unknown, []]
  - ["who made the tea", unknown, []]
  - ["How old is Holm?", unknown, []]
  - ["did the captain have children", unknown, []]
  - ["Where was Sefu at two?", unknown, []]
  - ["what planet are we heading for", unknown, []]
  - ["Is there an antidote?", unknown, []]
  - ["how did keane's brother die", unknown, []]
  - ["Does Holm have a wife?", unknown, []]
  - ["what does lucie do for a living", unknown, []]
  - ["Are there guns aboard?", unknown, []]
  - ["how fast is the ship going", unknown, []]
  - ["Where was the chaplain born?", unknown, []]
  - ["who washed the cup", unknown, []]
  - ["What medals did he win?", unknown, []]
  - ["does keane like holm", unknown, []]
  - ["Who paid for the ship?", unknown, []]
  - ["are your parents alive", unknown, []]
  - ["which book?", unknown, [], ["what were you doing at one", "Reading aloud to Lucie.", 8]]
  - ["who starred in it", unknown, [], ["what did you watch", "An old western.", 7]]
  - ["is it valuable?", unknown, [], ["what did he leave you", "His telescope.", 11]]
  - ["how much did it fetch", unknown, [], ["do you own a home", "I sold my flat.", 12]]
