passive:
- tags: accuse lie doubt
  guard: Someone accuses X of lying. | Someone calls X a liar. | X is accused of not telling the truth.
  fires: Z tells X that not a word of HIS story is true. | Z charges X with making the whole thing up. | X is branded a fraud and a fibber by Z. | Z says to X's face that HE has been deceiving them. | >You're lying. | >Liar! | >That's a lie and you know it. | >you made that up | >Stop lieing to me | >You haven't told me the truth once tonight. | >Rubbish. You invented that alibi. | >Don't feed me fairy tales, X. | >Are you lying to me? I think you are. | >Why did you lie about the key? | >Your story is a pack of lies
  quiet: Z does not accuse X of lying. | X accuses Z of lying. | Z wonders whether to call X a liar. | Did anyone accuse X of lying? | >Y is lying. | >I know you're not lying. | >Do you think Y lied to me? | >Where was the body lying? | >Has anyone called you a liar? | >Somebody in this house is not telling the truth. Who? | >I lied to you earlier. | >I'm not calling you a liar.
- tags: accuse murder
  guard: Someone accuses X of murder. | Someone says that X is the killer. | X is accused of the killing.
  fires: Z points at X and names HIM as the poisoner. | Z declares that the old man died by X's hand. | Z lays the death at X's door. | >You killed him, didn't you? | >It was you. You pushed her. | >murderer | >I think you did it. | >Admit it, you put the poison in his glass. | >you kiled him for the money | >You waited till he slept and then you strangled him. | >Why did you kill her? | >His blood is on your hands, X. | >Confess! You shot him.
  quiet: Z clears X of the murder. | X accuses Y of the murder. | Z plans to accuse X of murder tomorrow. | >Who killed him? | >I think Y killed him. | >Where were you when he was murdered? | >I don't think you killed anyone. | >Did you see the murderer? | >Who do you think did it? | >Could Y have poisoned him? | >You found the body, didn't you? | >How was he killed?
- tags: accuse lie murder steal doubt blame
  guard: Someone accuses X. | Someone accuses X of lying or murder. | Someone accuses X of lying or of a crime. | X is accused of something.
  fires: Z denounces X as the killer. | Z tells X that HIS alibi is pure invention. | Z rounds on X and calls HIM a murderer. | >You did it. | >You're not telling me the truth. | >You murdered him and you've been covering it up. | >I put it to you that you stabbed her. | >thats a lie | >You're the killer, aren't you? | >ur lying | >You wanted him dead, and you saw to it. | >You are guilty, X. | >Nonsense, you were never in bed. You made it up.
  quiet: Nobody accuses X of anything. | X points the finger at Y. | Z accuses Y while X looks on. | >Y is the murderer. | >Where were you? | >I am not accusing you. | >Who would want him dead? | >Is Y a liar? | >You were in the kitchen, weren't you? | >Y lied about the time, didn't he? | >Did you like him? | >Do you know who is guilty? | >Did you go into the study?
- tags: accuse steal
  guard: Someone accuses X of stealing. | Someone calls X a thief.
  fires: Z claims that X pocketed the silver. | X is charged with robbing the till. | >You took the necklace, didn't you? | >thief! give it back | >You've been helping yourself from the safe. | >I know you pinched my wallet.
  quiet: X accuses Z of theft. | Z steals X's purse. | >Was anything stolen? | >Y stole the ring. | >You're lying about the time. | >I never said you stole it.
- tags: threat arrest violence expose fire hostile pressure
  guard: Someone threatens X. | X is threatened. | Someone threatens or intimidates X. | Someone tries to frighten X with threats.
  fires: Z warns X that HE will regret keeping silent. | Z leans over X and promises to make HIS life a misery. | Z tells X to cooperate or face the consequences. | >Talk, or you'll be sorry. | >I can have you locked up tonight. | >Tell me or else | >You'll hang for this if you don't start talking. | >I will ruin you. | >answer me or ill break your arm | >It would be a shame if something happened to your shop. | >One word from me and you lose your job. | >Keep this up and I'll drag you to the cells. | >Last chance, X. After that I stop being nice. | >I'll make sure you never work again.
  quiet: X threatens Z. | Z makes no threat against X. | Z thinks about threatening X but lets it go. | Rain threatens to spoil X's picnic. | >Did anyone threaten you? | >Y threatened the cook. | >This is not a threat. You are free to go. | >Did he ever threaten to sack you? | >You're lying. | >You killed him. | >You are an idiot. | >I'll come back later. | >Tell me what you saw.
- tags: threat arrest
  guard: Someone threatens to arrest X. | X is threatened with prison.
  fires: Z dangles the handcuffs and says X can answer here or in a cell. | Z warns X that HE is one step from jail. | >Speak up or I'll have you behind bars. | >I could take you into custody right now. | >do you want to spend the night in a cell? | >I'll arrest you if you don't answer.
  quiet: Z threatens to arrest Y. | Z promises that X will not be arrested. | >Have you ever been arrested? | >I'm going to arrest Y. | >Talk or I'll thump you. | >Nobody is going to jail.
- tags: threat arrest person
  guard: Someone threatens to arrest Y. | Someone says that Y will be jailed.
  fires: Z tells X that Y will be in handcuffs by nightfall. | Z warns that Y is going to be taken into custody. | >If you won't talk, I'll lock Y up. | >Then I shall have to arrest Y. | >Y goes to prison unless you help me | >Maybe a night in the cells will loosen Y's tongue.
  quiet: Z threatens to arrest X. | Z promises not to arrest Y. | Y threatens to arrest the gardener. | >Where was Y last night? | >I'll arrest you. | >Was Y ever arrested? | >Y is lying.
- tags: threat violence hostile
  guard: Someone threatens X with violence. | Someone threatens to hurt X.
  fires: Z raises a fist and swears to knock X's teeth out. | Z holds a knife to X's throat. | >I'll beat it out of you. | >shut up or i shoot | >Move and I'll break your neck.
  quiet: Z threatens to sue X. | X threatens to hurt Z. | >Did he hurt you? | >I would never hurt you. | >I'll report you to your employer.
- tags: threat expose pressure
  guard: Someone blackmails X. | Someone threatens to expose X's secret.
  fires: Z demands money for keeping quiet about X's past. | Z hints that the papers would love to hear what X did. | >Help me, or your wife learns everything. | >pay up or everyone finds out | >I wonder what the vicar would say if I showed him these photographs of you.
  quiet: X blackmails Z. | Z swears to keep X's secret. | >Was he being blackmailed? | >Do you have any secrets? | >Y was blackmailing him.
- tags: threat family
  guard: Someone threatens X's family. | Someone threatens a person X loves.
  fires: Z says that X's daughter may meet with an accident. | Z vows to go after X's brother. | >Your son will pay if you stay silent. | >I know where your mother lives. Think about that. | >talk or your sister gets hurt
  quiet: Z asks after X's family. | X threatens Z's children. | >Do you have children? | >Your family is safe. | >I'll have you sacked.
- tags: insult mock hostile rude
  guard: Someone insults X. | X is insulted. | Someone is rude to X. | Someone insults or mocks X.
  fires: Z calls X a useless old fool. | Z sneers that X has the brains of a turnip. | Z makes a nasty remark about X's looks. | >You're an idiot. | >What a pathetic little man you are. | >stupid cow | >You disgust me. | >I've met smarter doorknobs. | >You are a disgrace to your profession. | >shut up you old bat | >Are you always this dim? | >Your cooking is as ugly as your face. | >Nobody could be that incompetent by accident, X. | >moron
  quiet: X insults Z. | Z bites back an insult and greets X. | Z calls Y a fool in front of X. | >Y is an idiot. | >You're no fool. | >Did he insult you? | >I'm such an idiot, I forgot my notebook. | >What a horrible night. | >You're lying. | >You killed him. | >Talk or I'll arrest you. | >That was a stupid question of mine.
- tags: mock insult joke hostile rude
  guard: Someone mocks X. | Someone makes fun of X. | X is ridiculed.
  fires: Z mimics X's stammer until the room roars. | The others snigger at X's patched coat. | >Oh, boo hoo, is the little baby going to cry? | >Ha! You call that a moustache? | >Look at the great genius, can't even tie a shoelace
  quiet: X makes fun of Z. | Z laughs at X's joke. | >Did they laugh at you? | >I'm not making fun of you. | >Y looks ridiculous in that hat.
- tags: praise kind
  guard: Someone flatters X. | Someone praises X. | Someone pays X a compliment. | X is complimented.
  fires: Z tells X that nobody keeps a finer house. | Z speaks admiringly of X's sharp mind. | Z gushes over X's taste in clothes. | >You have a wonderful eye for detail. | >What a beautiful dress. | >ur very clever | >This place would fall apart without you. | >I've heard you're the best surgeon in the county. | >Well done, that was brave of you. | >I really admire your work, X. | >you look lovely today | >A person of your intelligence must have noticed something.
  quiet: X praises Z. | Z has no praise for X. | Z praises Y to X. | >Y is very clever. | >Did he ever praise you? | >What a lovely morning. | >You're not very bright, are you? | >Was he a good man? | >I am the best detective in London. | >Don't worry, it will be all right.
- tags: comfort kind sympathy protect calm
  guard: Someone comforts X. | Someone reassures X. | X is consoled. | Someone comforts or reassures X.
  fires: Z pats X's hand and says that all will be well. | Z puts an arm round X until the sobbing stops. | Z soothes X with a few gentle words. | Z offers X a handkerchief and tells HIM not to fret. | >It's all right. Take your time. | >Don't worry, you're safe now. | >There, there. | >its ok, nobody blames you | >I'm so sorry for your loss. | >Take a deep breath. You're not in any trouble. | >This must be very hard for you, X. | >You have nothing to fear from me. | >It wasn't your fault.
  quiet: X comforts Z. | Nobody comforts X. | Z means to comfort X later. | Z consoles Y while X waits. | >Who comforted the widow? | >Are you worried? | >You should be worried. | >Is the chair comfortable? | >It was all your fault. | >Was he all right at dinner? | >What time was it?
- tags: praise comfort kind sympathy protect calm thanks help gift apology trust
  guard: Someone praises or comforts X. | Someone is kind to X. | Someone speaks warmly to X. | Someone flatters or reassures X.
  fires: Z tells X gently that HE has done splendidly. | Z sits with X and murmurs words of sympathy. | >You've been wonderfully brave. | >Please don't be afraid. I'm on your side. | >You poor thing, what a shock you've had. | >you are doing great | >I can see why everyone here thinks so highly of you. | >No need to be nervous, X. | >You're clearly a decent, honest person. | >I understand. Anyone would be upset.
  quiet: X is kind to Z. | Z stares coldly at X. | >Was he kind to you? | >Y has been marvellous. | >What kind of knife was it? | >Tell me about the evening. | >You're hopeless. | >Sit down. | >Who has the keys? | >Did you love him?
- tags: hostile insult threat mock rude shout accuse violence attack pressure blame arrest expose murder lie steal dismiss
  guard: Someone is hostile to X. | Someone treats X harshly. | Someone insults or threatens X.
  fires: Z snarls abuse at X. | Z tells X that HE will suffer for this. | >You worthless rat. | >I'll make you wish you'd never been born. | >get lost, loser
  quiet: X is hostile to Z. | Z greets X politely. | >Was he harsh with you? | >Good evening. | >Y is a nasty piece of work.
- tags: bribe gift money pay
  guard: Someone offers X a bribe. | Someone tries to bribe X. | X is offered money for information.
  fires: Z slides a banknote across the table and asks what X really saw. | Z promises X a fat purse for a name. | >There's fifty pounds in it for you if you talk. | >Would ten gold coins refresh your memory? | >ill pay you to tell me | >Name your price and tell me who it was. | >I can make it worth your while.
  quiet: X tries to bribe Z. | Z decides against bribing X. | >Did anyone bribe you? | >How much are you paid? | >Y took a bribe. | >I won't pay you a penny.
- tags: apology kind
  guard: Someone apologises to X. | Someone says sorry to X. | X receives an apology.
  fires: Z begs X's pardon for the outburst. | Z admits to X that the remark was unfair and asks forgiveness. | >I'm sorry, I shouldn't have said that. | >Forgive me. I was out of line. | >sry, my bad | >I take it back, X. That was unkind of me. | >My apologies for doubting you.
  quiet: X apologises to Z. | Z refuses to apologise to X. | >Did he apologise? | >You'll be sorry. | >You owe me an apology. | >Are you sorry he is dead?
- tags: thanks kind praise
  guard: Someone thanks X. | Someone shows gratitude to X.
  fires: Z tells X how much HIS help has meant. | X gets a warm thank-you from Z. | >Thank you, that helps a lot. | >thx | >I'm much obliged to you. | >I appreciate it, X.
  quiet: X thanks Z. | Z leaves without thanking X. | >Did he ever thank you? | >You should be grateful. | >Y deserves our thanks.
- tags: help kind protect comfort
  guard: Someone offers to help X. | X is offered help.
  fires: Z volunteers to carry X's load. | Z asks X if there is anything that needs doing. | >Let me give you a hand with that. | >Is there anything I can do for you? | >i can help you get out of this | >I'll put in a word for you with the judge.
  quiet: X offers to help Z. | Z refuses to help X. | >Can you help me? | >Who helped you? | >I can't help you.
- tags: protect help comfort kind promise
  guard: Someone promises to protect X. | Someone offers X protection.
  fires: Z swears that no harm will come to X. | Z offers to post a guard at X's door. | >I'll keep you safe, whatever happens. | >nobody will touch you while im here | >Tell me, and I'll see that he can't get at you.
  quiet: X promises to protect Z. | Z says that nobody can protect X. | >Who are you protecting? | >I'll protect Y. | >Are you safe here?
- tags: joke mock
  guard: Someone tells X a joke. | Someone jokes with X.
  fires: Z cracks a pun to make X smile. | Z entertains X with a funny story. | >Why did the hen cross the road? To dodge the inspector! | >Knock knock. | >I'd say the butler did it, but you can't afford one, haha | >Heard the one about the bishop and the goat?
  quiet: X tells Z a joke. | Z is in no mood to joke with X. | >This is no joke. | >Was he joking? | >Did you hear a knock?
- tags: person
  guard: Someone mentions Y. | Someone brings up Y. | Y is mentioned.
  fires: Z asks X about Y. | Z drops Y's name into the talk. | >Tell me about Y. | >where was Y | >Y is lying. | >How well do you know Y? | >I spoke to Y this morning.
  quiet: Z avoids mentioning Y. | Z asks X about the weather. | >Tell me about yourself. | >Who else was there? | >Where were you, X? | >Tell me about W.
- tags: person accuse murder lie steal blame
  guard: Someone accuses Y. | Someone suggests that Y is guilty.
  fires: Z tells X that Y is the culprit. | Z lays the crime on Y. | >Y killed him. | >I think Y did it | >It was Y who took the knife and used it.
  quiet: Y accuses X. | Z says Y is innocent. | >You killed him. | >Where was Y at ten? | >W did it. | >Do you like Y?
- tags: person insult
  guard: Someone speaks ill of Y. | Someone insults Y.
  fires: Z describes Y to X as a greedy swine. | Z runs Y down at length. | >Y is a pompous fool. | >That Y is a nasty bit of work | >I can't stand Y, the snake.
  quiet: Y insults Z. | Z speaks well of Y. | >You're a fool. | >What do you think of Y? | >W is a swine.
- tags: inheritance money
  guard: Someone mentions the will. | Someone asks X about the inheritance.
  fires: Z asks X who inherits under the will. | Z questions X on the dead man's last testament and its heirs. | >Who gets the estate now he's dead? | >did he change his will | >What do you stand to inherit?
  quiet: Z keeps off the subject of the will. | >Will you sit down? | >Who will cook tonight? | >How old is the house? | >I will ask again.
- tags: debt money
  guard: Someone brings up X's debts. | Someone asks X about money troubles.
  fires: Z asks how much X owes the bookmakers. | Z questions X about HIS unpaid bills. | >You owe a lot of money, don't you? | >How deep in the red are you? | >tell me about your loans
  quiet: X asks about Z's debts. | >Did Y owe him money? | >I owe you an apology. | >What is your job here?
- tags: war past
  guard: Someone mentions the war. | The war comes up in conversation.
  fires: Z asks X about HIS time in the trenches. | Z talks of the fighting in 1916. | >Where did you serve during the war? | >were you at the front | >I lost a brother at the Somme.
  quiet: Z is careful not to mention the war. | >Was the room warm? | >Did they quarrel? | >Who was at the front door?
- tags: family past grief
  guard: Someone mentions X's dead wife. | Someone speaks of X's late spouse.
  fires: Z asks X how HIS wife died. | Z recalls the funeral of X's wife. | >You must miss your wife since she passed. | >how long have you been a widower | >Tell me about your late wife.
  quiet: Z talks about Y's dead wife. | >Was he married? | >My wife died last year. | >Were you late for dinner?
- tags: family past
  guard: Someone asks X about HIS family. | Someone brings up X's relatives.
  fires: Z enquires after X's parents. | Z wants to know about X's brothers and sisters. | >Do you have any children? | >hows your mother | >Tell me about your father, X.
  quiet: X asks Z about Z's parents. | >My sister lives near here. | >Did Y have a son? | >Are you familiar with the cellar?
- tags: question pressure
  guard: Someone asks X for an alibi. | Someone asks where X was at the time of the crime.
  fires: Z asks X to account for HIS movements that night. | X is asked where HE was when the shot was fired. | >Where were you when he died? | >where were u last night at ten | >Can anyone vouch for your whereabouts?
  quiet: X asks Z for an alibi. | >Where was Y when he died? | >Where is the library? | >What did he eat? | >Where were you born?
- tags: poison murder
  guard: Someone mentions poison. | Someone talks about poisoning.
  fires: Z tells X that arsenic was found in the cup. | Z asks who could get hold of cyanide. | >Is there any strychnine in the house? | >he was poisened | >What do you know about deadly nightshade?
  quiet: Z never mentions the poison. | >Was he stabbed? | >Who made the tea? | >What is your position here?
- tags: affair love accuse
  guard: Someone brings up X's affair. | Someone suggests that X has a secret lover.
  fires: Z hints that X has been meeting someone behind HIS spouse's back. | Z asks X how long HE and Y have been lovers. | >You were sleeping with Y, weren't you? | >who is your lover | >I know about your little trysts in the boathouse.
  quiet: Z says that Y has a lover. | >Was he having an affair? | >This is a sad affair. | >Do you love gardening?
- tags: evidence lie accuse doubt
  guard: Someone confronts X with evidence. | Someone shows X proof against HIM.
  fires: Z lays the bloodstained glove in front of X. | Z produces the letter in X's own handwriting. | >Your fingerprints are on the bottle. Look. | >We found this knife in your drawer. | >explain this photo of you at the scene
  quiet: X shows Z the evidence. | Z keeps the evidence hidden from X. | >Is there any evidence? | >I have no proof yet. | >Did you find anything?
- tags: lie doubt evidence accuse
  guard: Someone catches X in a contradiction. | Someone points out that X's story has changed.
  fires: Z notes that X first said nine and now says eleven. | Z shows X that HIS two accounts cannot both be true. | >A minute ago you said you were in bed. Now it's the garden? | >thats not what you told me before | >You said you never met him, yet you know his nickname.
  quiet: X spots a hole in Z's story. | Z finds X's story consistent. | >Y keeps changing the story. | >Say that again, please. | >You said nine, is that right?
- tags: doubt lie accuse
  guard: Someone doubts X's story. | Someone does not believe X.
  fires: Z raises an eyebrow and says X's tale is hard to credit. | Z is openly sceptical of what X says. | >I don't believe you. | >That seems very unlikely. | >yeah right, as if | >You expect me to swallow that?
  quiet: Z believes every word X says. | X doubts Z. | >I believe you. | >I don't believe Y. | >Do you believe in ghosts?
- tags: trust kind comfort agree
  guard: Someone says that they believe X. | Someone expresses trust in X.
  fires: Z takes X at HIS word and says so. | Z assures X that HE is above suspicion. | >I believe you. | >i trust you completely | >I know you're telling the truth.
  quiet: X trusts Z. | Z does not trust X. | >I don't believe you. | >Do you trust me? | >I believe Y.
- tags: pressure threat shout order hostile
  guard: Someone presses X for an answer. | Someone pressures X. | Someone demands that X talk.
  fires: Z badgers X with the same question again and again. | Z insists that X answer at once. | >Answer the question! | >Out with it. Now. | >stop stalling and tell me | >I'm not leaving until you tell me.
  quiet: X presses Z for an answer. | Z lets the matter drop. | >No rush, answer when you like. | >Did he pressure you? | >Good morning.
- tags: shout hostile rude pressure
  guard: Someone shouts at X. | Someone raises their voice at X.
  fires: Z bellows in X's face. | X is yelled at by Z. | Z roars at X across the hall. | >ANSWER ME RIGHT NOW!!!
  quiet: X shouts at Z. | Z whispers to X. | >Did you hear shouting? | >Who yelled at him?
- tags: blame accuse hostile scold
  guard: Someone blames X. | X is held responsible for what went wrong.
  fires: Z says that the disaster is X's doing. | Z pins the failure on X. | >This is all your fault. | >If you had locked the door he'd be alive. | >you caused this mess
  quiet: X blames Z. | Nobody blames X. | >It wasn't your fault. | >Whose fault was it? | >I blame Y.
- tags: beg ask help
  guard: Someone pleads with X. | Someone begs X for help.
  fires: Z kneels and implores X to help. | Z entreats X with tears. | >Please, I'm begging you, help me. | >You're my only hope, please | >For pity's sake, X, I need you.
  quiet: X pleads with Z. | Z is too proud to beg X. | >Did he beg for his life? | >Pass the salt, please. | >I don't need your help.
- tags: greet kind
  guard: Someone greets X. | Someone says hello to X.
  fires: Z bids X good morning. | Z waves and welcomes X. | >Hello there. | >hi | >Good evening, X.
  quiet: X greets Z. | Z walks past X without a greeting. | >Goodbye. | >Was it a good evening? | >Did he say hello?
- tags: farewell dismiss
  guard: Someone says goodbye to X. | Someone ends the conversation with X.
  fires: Z takes leave of X. | Z wishes X good night and goes. | >That will be all. Goodbye. | >bye | >We're done here, X. See you tomorrow.
  quiet: Z greets X. | Z says goodbye to Y. | >When did he say goodbye? | >Hello again. | >One more question.
- tags: drink gift food kind
  guard: Someone offers X a drink. | X is offered something to drink.
  fires: Z pours a brandy and holds it out to X. | Z asks if X would like some tea. | >Care for a whisky? | >have a beer on me | >Let me get you a glass of water.
  quiet: X offers Z a drink. | Z drinks alone in front of X. | >What did he drink? | >Get me a coffee. | >Had you been drinking?
- tags: promise secret trust comfort
  guard: Someone promises to keep X's secret. | Someone promises X confidentiality.
  fires: Z swears to X that it will go no further. | Z gives X a vow of silence on the matter. | >This stays between us. | >i wont tell anyone, promise | >Whatever you say is off the record.
  quiet: X promises to keep Z's secret. | Z tells everyone X's secret. | >Can you keep a secret? | >I can't promise to keep this quiet.
- tags: deal bribe arrest promise help
  guard: Someone offers X a deal. | Someone offers X leniency in return for talking.
  fires: Z proposes to drop the charge if X names the others. | Z offers X immunity for HIS testimony. | >Tell me who paid you and I'll forget about the theft. | >cooperate and you get a lighter sentence
  quiet: X offers Z a deal. | Z says there will be no deal for X. | >Did he do any deals lately? | >It's no big deal.
- tags: calm comfort order
  guard: Someone tells X to calm down. | Someone urges X to stay calm.
  fires: Z asks X to get a grip and breathe slowly. | Z urges X to keep HIS head. | >Calm down. | >easy now, relax | >Steady, X. No need to get worked up.
  quiet: X tells Z to calm down. | Z winds X up. | >Was he calm? | >Sit down. | >I need to calm down.
- tags: conscience pressure beg
  guard: Someone appeals to X's conscience. | Someone appeals to X's sense of duty.
  fires: Z reminds X that an innocent boy will hang if HE stays silent. | Z urges X to do what is right. | >You know the right thing to do. | >Could you live with yourself if they hang the wrong man? | >you owe it to him to speak, its your duty
  quiet: X appeals to Z's conscience. | >What are your duties? | >Was he conscious? | >Turn right at the stairs.
- tags: competence insult doubt scold hostile rude
  guard: Someone questions X's competence. | Someone criticises X's work.
  fires: Z suggests that X botched the examination. | Z finds fault with everything X has made. | >Are you even qualified? | >A real doctor would have spotted that. | >this report of yours is sloppy
  quiet: X criticises Z's work. | Z admires X's work. | >How long have you worked here? | >Y does shoddy work. | >You're good at your job.
- tags: interrupt rude dismiss
  guard: Someone interrupts X. | Someone cuts X off.
  fires: Z breaks in before X can finish. | Z talks over X. | >Stop right there, let me cut in. | >yes yes enough, stop talking
  quiet: X interrupts Z. | Z hears X out. | >Go on, I'm listening. | >Were you interrupted?
active:
- tags: confess murder secret steal
  guard: X confesses. | X admits to the crime.
  fires: X breaks down and owns up to everything. | X says, "It was me. I did it." | At last X acknowledges that HE fired the shot. | X signs a statement of HIS guilt.
  quiet: X refuses to confess. | Y confesses to X. | Will X confess? | >Confess! | X is thinking about owning up.
- tags: deny
  guard: X denies the accusation. | X protests HIS innocence.
  fires: X insists that HE had nothing to do with it. | X says, "I never touched him!" | X shakes HIS head and rejects the charge. | X swears HE is blameless.
  quiet: X does not deny it. | Y denies the charge. | X admits it all. | >Do you deny it?
- tags: lie deceive deny
  guard: X tells a lie. | X deceives someone.
  fires: X spins Z a false story about the train. | X fibs about HIS age. | X gives a made-up name to the constable. | X misleads Z on purpose.
  quiet: X tells the truth. | Z lies to X. | X lies down on the sofa. | X is tempted to lie but does not.
- tags: accuse blame lie murder steal
  guard: X accuses someone. | X blames someone else.
  fires: X points at Y and calls out that Y is the thief. | X says it was all Z's doing. | X tells Z, "You killed her." | X pins the crime on the gardener.
  quiet: Z accuses X. | X accuses nobody. | X is blamed by Y. | >You did it.
- tags: threat violence hostile
  guard: X threatens someone. | X makes a threat.
  fires: X warns Z to back off or be sorry. | X vows to ruin Y. | Z is menaced by X with a poker. | X growls, "Say that again and I'll kill you."
  quiet: Z threatens X. | X holds back a threat. | X is threatened by Y. | >I'll make you pay.
- tags: apology
  guard: X apologises. | X says sorry.
  fires: X begs Z's pardon. | X mumbles that HE regrets HIS words. | X says, "Forgive me, I was wrong." | Z receives an apology from X.
  quiet: Z apologises to X. | X will not apologise. | X ought to say sorry. | >I'm sorry.
- tags: cry grief sad
  guard: X cries. | X bursts into tears.
  fires: X sobs into a handkerchief. | Tears run down X's face. | X weeps quietly. | X starts blubbering.
  quiet: X holds back HIS tears. | Y weeps in front of X. | X makes Z cry. | >Were you crying?
