# How a redline's wording is recognised. Patterns run on plain text (see plain.py): lower case, numbers in digits, and
# S, B, EACH and NEITHER for the parties. `~` is a gap of up to eight words, and @name is one of the `parts`.
parts:
  S: (?:S|EACH)\b
  B: (?:B|EACH)\b
  notice: (?:notice|notif\w+|inform\w*|warn\w*|say so|tells?\b)
  consent: (?:consent\w*|approv\w+|authori[sz]\w+|permission|agreement in writing|written agreement|agree[sd]? (?:to it )?(?:in writing|in advance|beforehand)|sign off)
  his_own_consent: \bS's (?:\w+ ){0,3}@consent|@consent (?:of|from|by) S\b(?!')
  upper_bound: \b(?:up to|at most|less than|fewer than|under|below|maximum of|about|approximately) (?:usd |\$)?[0-9]
  liable: (?:be |is |are |have |has |bear |incur )?(?:held |deemed |considered )?(?:to be )?(?:any )?(?:liable|liability|responsible|responsibility|in breach|in default)
  indemnify: (?:indemnif\w+|indemnit\w+|harmless)
  ending: (?:terminat\w+|expir\w+|\bends?\b|\bended|ending|thereafter|cessation)
  for_ever: (?:perpetu\w+|irrevocabl\w+|surviv\w+|indefinite\w*|permanent\w*|unlimited in time|(?:after|beyond|outlasts?|following) ~(?:term\b|@ending))
  comply: (?:compl(?:y|ies|iance)|observe|abide|adhere|conform|in accordance|keep(?:ing)? to)
  unlawful: (?:in (?:violation|breach|contravention) of|contrary to|except (?:in|as) (?:full )?(?:compliance|accordance|permitted)|that (?:would )?violates?|prohibited|unlawful\w*|without)
  personal_breach: (?:(?:data|security|privacy) (?:breach|incident)|breach\w* (?:of|affecting|involving) ~(?:data|security)|(?:unauthori[sz]ed|unlawful|loss|compromise|disclosure) ~(?:data|information)|data ~(?:compromised|lost|breached))
  act: (?:assignment|transfer|novation|sub ?contract\w*|delegation|appointment|engagement|suspension|termination|attempt|notice)
  void: (?:(?:is|are|shall be) (?:null and )?(?:void|invalid|ineffective|of no (?:force (?:or|and) )?effect)|(?:has|shall have) no (?:force (?:or|and) )?effect)
  adverbs: (?:(?:\w+ly|also|first|then|hereby|further|likewise|alone|always|each|both|still|at all times|at its own \w+),? )*
  # What a party may be made to do besides, as the stem of the verb.
  helps: (?:notif|inform|tell|told|giv|provid|suppl|deliver|send|sent|submit|report|issu|invoic|sign|execut|do\b|tak(?!\w* (?:title|ownership|back|over))|mak|us(?:e|ing)\b|work|act\b|assist|help|co ?operat|support|allow|permit|grant|procur|ensur|obtain|secur|maintain|keep|kept|hold|held|carry|renew|name|add B\b|compl|observ|perform|continu|resum|restor|reinstat|mitigat|minimi|repair|replac|correct|remed|re ?perform|fix|rectif|cure|address|investigat|refund|reimburs|repay|credit|appl|deduct|pay|paid|bear|borne|absorb|shar|indemnif|defend|compensat|return|(?:destroy|delet)(?=.*(?:confidential|personal data|copies))|protect|treat|process|measur|calculat|monitor|certif|record|document|train|flow|impos|requir|bind|caus|assign|waiv|disclos(?=.*\bB\b)|identif|stat|specif|conduct|meet|met\b|negotiat|attend|confer|escalat|refer|appoint|seat|furnish|produc|show|evidenc|implement|adopt|screen|adjust|reconcil|settl|accru|answer|lift|limit the|seek|remind|advis|warn|retain (?:\w+ )?records|preserv|updat|test|review|respond|attach|enter|transfer [^.;]*to B|vest|releas\w* [^.;]*to B|consult|confirm|explain|includ|stay)
  # However sound its subject, an exception with one of these swallows the promise.
  sweeping: '\b(?:any other (?:reason|case|ground|purpose|time|matter)s?|(?:for|or) (?:\w+ )?convenience|whenever (?:S|it) (?!fails|miss|process|breach|is in)|(?:S|it) (?:declares|says|thinks|believes|alleges|calls|labels|wants|likes)|(?:all|every|any) (?:\w+ )?(?:downtime|outages?|invoices?(?! (?:that|which|disputed))|other claims?)\b(?! (?:caused|due|resulting|for|during))|or (?:otherwise|not)\.|anything else|anyone|prepay|\bnever\b|at will|for business|commercial\w*(?! reasonable))'
  cap: (?:limited|limits?\b|capped|caps?\b|ceiling|maximum|at most|the most)

# Applied in order, to leave a negative only where it really denies something. The last item of an idiom or an
# escape lists words of which it needs one; most wording has none of them, and is spared the search.
idioms:
  - ['\b(?:has|have) the right,([^.;]*?), to\b', 'can,\1,',
     right]
  - ['\b(?:will|must|(?:hereby )?(?:agrees?|undertakes?|covenants?|commits?) to|(?:is|are|shall be) (?:required|obliged|obligated|bound) to)\b', shall,
     will must agree agrees undertake undertakes covenant covenants commit commits required obliged obligated bound]
  - ['\b(?:(?:is|are|shall be) (?:entitled|permitted) to|(?:has|have|shall have|reserves) the right to)\b', can,
     entitled permitted right]
  - ['\b(?:may not|cannot|can not|shall never|(?:agrees?|undertakes?) not to|shall refrain from|is prohibited from)\b', shall not,
     not cannot never refrain prohibited]
  - ['\b(?:(?:each|either|both) (?:of )?(?:the )?part(?:y|ies)|(?:the )?parties|(?:each of |both |either )?(?:S (?:and|or) B|B (?:and|or) S)(?= (?:shall|may|can|each|agree|hereby|in equal|equally|alike)|[.,])|(?<=of |by |en )(?:S and B|B and S)(?!'')|(?:a|one) party)\b', EACH,
     party parties and or]
  - ['\b(?:neither (?:of the )?part(?:y|ies)|no party|neither [SB] nor [SB])\b', NEITHER,
     neither no]
  - ['\b(?:not?|in no (?:event|case)|never) (?:be |fall )?(?:less than|fewer than|lower than|shorter than|earlier than|sooner than|below)', at least,
     less fewer lower shorter earlier sooner below]
  - ['\b(?:not?|in no (?:event|case)) later than', within,
     later]
  - ['\bnot? (?:more|greater|longer) than', at most,
     more greater longer]
  - ['(?:,? (?:such|which|that) (?:\w+ ){0,2})?(?:shall )?not (?:to )?(?:be )?unreasonably \w+(?:,? (?:or )?(?:delayed|conditioned))*|,? which B may (?:\w+ ){1,6}in its (?:\w+ ){0,3}discretion', '',
     unreasonably discretion]
  - ['\b(?:but (?:is |are )?not limited to|without limitation|without limiting the \w+|without (?:regard|reference|giving effect|prejudice) to|at no (?:\w+ ){0,3}(?:cost|charge)|without (?:\w+ )?(?:delay|penalty|liability|charge|cost|restriction|interruption|deduction|set off)|no matter|for (?:any|no) reason or (?:for )?(?:no|any) reason|not only|but also)\b', ',',
     limited without no only also]
  - ['\bB shall (?:first )?(?:sign off|approve)', S shall obtain B's approval,
     sign approve]
  - ['\bnot (?:counting|including)\b', excluding,
     counting including]
  - ['\b(?:shall have|has|have) no right to\b|\bis not (?:entitled|permitted) to\b', shall not,
     right entitled permitted]
  - ['\b(?:is|shall be) (?:null and )?(?:void|invalid|ineffective) (?:unless|without)\b', is valid only with,
     void invalid ineffective]
  - ['((?:^|(?<=[.;,] )|(?<=and ))(?:(?:any|an?|every) )?(?=[^.;]*\b(?:purport|attempt|in breach|in violation|contra|without|otherwise|shorter|unapproved|unauthori|other))(?:\w+ ){0,3}?@act\b[^.;]*?) @void(?:,? (?:and )?(?:of no (?:force (?:or|and) )?effect|ab initio))?', '\1 is a breach',
     void invalid ineffective effect]
  - ['\bB need not (?:claim|request|ask|apply|demand|prove|give (?:a|any) reason)', B can omit this,
     need]
  - ['\b(?:that|which) shall not (?:lawfully |legally |by law )?be (?:limited|excluded)(?: or (?:limited|excluded))?', prohibited by law,
     limited excluded]
  - ['\bhowever (?:it is )?(?:caused|arising)|\bwhich (?:is|are) not (?:an? )?penalt\w+', '',
     however which]
  - [whether or not, regardless,
     whether]
  - ['\b(?:without (?:any )?limit (?:of|in) time|shall not (?:expire|terminate|lapse)(?! this| the| for| without))', indefinitely,
     limit expire terminate lapse]

# Words that take a promise back, wherever they stand.
escapes:
  - ['\b(?:need not|not (?:be )?(?:binding|bound|enforceable|mandatory|guaranteed|a commitment|true|the case)|non binding|optional|voluntary|aspirational|illustrative|for information only|unenforceable|no (?:legal |binding )?(?:force|effect)\b(?! unless))',
     not non optional voluntary aspirational illustrative information unenforceable no]
  - ['\bS\b ~(?:not (?:be )?(?:required|obliged|obligated)|no (?:such )?(?:obligation|duty))|\bno (?:prior |such )?(?:notice|consent|approval) (?:is|shall be)',
     not no]
  - ['\bor (?:sooner|earlier|less|such (?:other|shorter|lower))\b|(?:if|when|as|unless|where) S (?:so )?(?:requests|requires|demands|wishes|wants)\b(?! to (?:ass|sub|sus|use|eng|term))',
     sooner earlier less such requests requires demands wishes wants]
  - ['subject to (?:change|revision|amendment|withdrawal|cancellation)|\b(?:changed|varied|revoked|withdrawn|shortened) by S\b',
     change revision amendment withdrawal cancellation changed varied revoked withdrawn shortened]
  - ['\b(?:disregard\w*|ignor\w+|opt out of this (?:clause|section)|if (?:it|S) (?:so )?(?:wish|choose|like|want|elect)e?s(?! (?:not )?to (?:renew|term|end|ass|sub|sus|use|eng))|(?:sees|thinks|deems) (?:fit|appropriate)|(?:where|if|when) (?:convenient|practicable|feasible|possible))',
     disregard disregards disregarded ignore ignores ignored opt if sees thinks deems convenient practicable feasible possible]
  - ['\bS (?:otherwise )?(?:decides|admits|concedes|finds it|feels|picks|selects|elects|chooses|determines|considers|prefers|deems|objects|agrees|consents|approves|specifies|says|directs)\b(?! (?:to (?:ind|def|pay|com)|that|and))|\bS ~otherwise\b(?! (?:transfer|dispose|deleg|deal|agreed|process))',
     decides admits concedes finds feels picks selects elects chooses determines considers prefers deems objects agrees consents approves specifies says directs otherwise]
  - ["\\bS's (?:\\w+ ){0,3}(?:discretion|election|choice|convenience)|\\bS\\b[^.B]{0,80}\\b(?:in|at) its (?:\\w+ ){0,3}discretion|\\bS (?:may|can) ~(?:waive|vary|change|amend|revoke|withdraw|shorten|reduce|refuse|decline|cancel|override|modify|lower|disapply)",
     discretion election choice convenience may can]
  - ['\b(?:this (?:clause|section|sentence|provision|paragraph)|the (?:foregoing|above|preceding)\b)(?: \w+)? (?:is|are|shall be) (?:void|deleted|waived|suspended|ineffective)|\bB (?:hereby )?waives (?:this|that|such|these)',
     void deleted waived suspended ineffective waives]
  - ['\b(?:entire|whole) (?:agreement|contract) ~(?:replaced|deleted)|\b(?:replaces?|supersedes?|deletes?) (?:the (?:entire|whole)|all other|every other)|\ball other (?:terms|clauses|provisions) ~(?:deleted|void|replaced)',
     replace replaces replaced supersede supersedes delete deletes deleted void]
  - ['\b(?:S|it) (?:is|remains|shall be|shall remain) (?:free|at liberty|released|discharged|exempt\w*)\b(?! (?:of|from) (?:\w+ )?(?:defect|error|charge))|\breleases S\b|\bB (?:hereby |shall )*(?:releases?|forfeits?|forgoes|renounces?)\b|\bS (?:\w+ )?(?:owes?|pays?) nothing|\b(?:back|reverts?) to S\b|\bB (?:shall )?(?:has|have) no (?:\w+ )?(?:remedy|recourse|claim)',
     free liberty released discharged exempt exempted releases release forfeit forfeits forgoes renounce renounces nothing back revert reverts remedy recourse claim]
  - ['\b(?:consent|approval)\b[^.;]{0,30}\b(?:hereby|already|automatically|always|presumed|implied|assumed)\b|\b(?:treated|deemed|regarded) (?:as |to be |to have been )?(?:given|granted|obtained|met|satisfied)|\bsilence\b|\b(?:is|are) (?:merely |only |purely )?(?:advisory|indicative|symbolic|notional|a formality)|\bin (?:theory|name|principle)\b',
     hereby already automatically always presumed implied assumed treated deemed regarded silence advisory indicative symbolic notional formality theory name principle]
  - ['(?<![0-9.])[0-9]{1,2} (?:dollars?|cents?|rupees?|euros?|seconds?|minutes?)\b|\bfor (?:1|one|a) (?:2nd|second|moment)|(?:usd|\$|inr|eur) ?[0-9]{1,2}\b(?![.,]?[0-9])|\b[0-9]+ years''? (?:\w+ ){0,2}notice|\b(?:for|lasts?) 1 (?:hour|day)\b',
     dollar dollars cent cents rupee rupees euro euros second seconds minute minutes 2nd moment usd inr eur years hour day]
# One of these before the verb makes a promise a hope.
hedges: '\b(?:endeavou?rs?|efforts|aims?|aspires?|strives?|tr(?:y|ies)|attempts?|seeks?|targets?|goal|intends?|hopes?|expect(?:s|ed)?|(?<!nature )should|might|could|consider|encouraged)'
proviso: '\b(?:unless|except\w*|provided,? (?:always |however,? )?that|save|(?<!is )(?<!are )(?<!be )subject to|but|however(?=,| that)|other than|excluding|only (?:if|when|where|until|for|during)|(?:so|as) long as|on condition)\b'
# A proviso, a negative aside or a permission for the supplier is sound only if it is about one of these, or a term's own.
sound_provisos: '\b(?:agreed? (?:otherwise )?in writing|otherwise agreed|(?:EACH|B) (?:otherwise )?(?:agrees?|consents?|approves?)|(?:required|permitted|prohibited|excluded|limited) (?:by|under) (?:applicable )?law|applicable law|\blaw (?:does not|shall not|forbids|prohibits|requires)|lawfully|fraud\w*|gross negligence|wil+ful|death|(?:section|clause) [0-9.]+,)'
# A condition must be about the term, or about one of these.
sound_conditions: 'claims?|request|\bdue\b|fail|breach|dispute|conflict|inconsisten|event|applica|appl(?:y|ies)|necessary|need|requir|law|contract|tort|caus|aris|occur|deliver|receiv|creat|paid|\bpay|perform|services?|suspect|reveal|show|find|defect|expir|terminat|\bends?\b|exceed|more than|month|days|data|advised|possibility|remedy|incorporat|embed|contain|includ|\buse|relate|loss|party|\bB\b|EACH|fault|\bown\b|fire|flood|\bwar\b|extent that$|less|lower|longer|greater|later|earlier'
# Beside the statement of the term, wording may hold only statements of these kinds, and sound exceptions.
additions:
  # a further duty of the supplier, or of both
  - '(?:^|(?<!B )(?<!B, ))(?:shall|is to) @adverbs(?:,[^,.;]*, )?(?:be @adverbs)?@helps'
  - '\b(?:S|EACH|it) @adverbs(?:(?:shall )?(?:is|be|remains?|stays?) @adverbs(?:liable|responsible|accountable|answerable|bound)|(?:so )?warrants|represents|guarantees|grants|assigns|waives|bears|answers|acknowledges|keeps no|(?:shall )?(?:retains?|keeps?|owns?) [^.;]*(?:background|pre existing))'
  # a further right of the buyer, or a small duty of its own
  - '\bB\b[^.;S]{0,30}\b(?:may|can)\b|entitles? B\b|\bB (?:owes|shall (?:owe|pay)) (?:no|only)\b|\b(?:EACH|other party) (?:may|can) (?:then )?(?:terminate|proceed|submit|initiate|start|begin|commence|seek|apply|refer)|\bmay EACH\b'
  - '\bB shall @adverbs(?:notif|inform|tell|raise|report|describe|inspect|indemnif|defend|pay (?:S )?(?:only )?(?:for (?:the )?services|the fees|the undisputed|all undisputed)|bear (?:its|the) (?:own )?costs?|keep|give (?:S )?(?:\w+ ){0,3}notice|conduct|minimi|act reasonably|not (?:unreasonably|extract|sell|disrupt))'
  # words that confirm the term, though they may sound as if they cut it
  - '\b(?:is|be|constitutes?) an? (?:\w+ )?(?:breach|default)|\b(?:licen[cs]e|obligations?|rights?|indemnity|duty) (?:shall )?(?:surviv|continue|indefinitely)|\bappl(?:y|ies) (?:equally|even|mutually|to EACH)|\bEACH (?:has the same|submits)|\b(?:section|clause) [0-9.]+ (?:of this agreement )?is (?:amended|deleted and replaced|replaced)|special cap|(?:treated|count\w*|deemed|regarded) (?:as |to be )?(?:direct|an? (?:assignment|transfer))|to the extent that the (?:indemnified|person)|\bdisputed in good faith|\bor to fraud|\bholds although|(?:indemnit\w+|fraud|credits)\b[^.;]{0,30} outside (?:this|that|the) (?:cap|limit)|\bfees (?:shall )?abate|trade secrets|successors|sole remedy for late|test and development|relief (?:shall )?(?:ends?|lasts?|ceases?)|renews automatically|ends (?:at|on) (?:the )?(?:\w+ ){1,4}term'
# Any other statement is harmless only if its subject is a thing, not a party, and it has no word that could undo a term.
party_acts: '\b(?:[SB]|it)\b(?!'')(?<!to B)(?<!by B)(?<!of B)(?<!by S)(?<!of S),? @adverbs(?:shall|may|can|is|has|[a-z]{2,}s)\b'
undoing: '\b(?:void\w*|(?:in)?valid\w*|ineffective|nullif\w+|lapse\w*|cease\w*|expires?|ends?\b(?<!event ends)|stops?|terminates?|cancel\w*|revo\w+|rescind\w*|withdraw\w*|waive[sd]?|releas\w+|forfeit\w*|extinguish\w*|barred|delet\w+|struck|disappl\w+|overrid\w+|suspended|reduc\w+|shorten\w*|halved|lowered|abate\w*|excused|exempt\w*|exclu(?:des|ded)|outside|left out|ignored|problem|blank|empty|zero|nil|free|optional|deemed|presumed|counts? as|treated as|regarded|itself|suffic\w+|enough|approved|permitted|allowed|granted|immediate\w*|at once|instant\w*|on (?:demand|receipt|signature|signing)|upfront|effective date|nevertheless|nonetheless|anyway|instead|only|mere\w*|different|another|whatever|anyone|even (?:when|if)|(?:to|with|in|for|against) S\b(?!'')|S''s (?:\w+ )?(?:property|option|decision|opinion|judgment|share|terms|policy)|(?:is|are|be) S''s|(?:decided|determined|set|chosen|owned|kept|fixed) by S|(?:paid|borne|funded|repaid|reimbursed) by B)\b'
prohibition: '(?:^|\b(?:S|EACH|NEITHER|it) )(?:shall|may) not (?!@adverbs(?:be\b|have\b|owe|need|incur|bear|pay|lose|refund|credit|notify|tell|co ?operate|comply|repair|perform|honou?r))|^NEITHER (?:may|shall) (?!be\b|have\b)|\bS (?:\w+ )?(?:represents|warrants|confirms|certifies) (?:and \w+ )?that'
contingent: '(?:should|if|where|when|whenever|in the event|to the extent)\b'
# A negative aside that adds to the promise, where others would take from it.
asides: '\b(?:(?:do|does|shall) not count|lawfully|(?:reduces?|limits?|affects?|lessens?|diminish\w*) S''s (?:\w+ )?(?:responsib|liab|oblig)\w*|cuts down|(?:section|clause|article) [0-9.]+ (?:does|shall) not (?:limit|restrict|reduce|exclude) (?:this|that|the) (?:indemnity|warranty|licen[cs]e|right)|S shall not (?:refuse|obstruct|hinder|impede|revoke|withhold|charge|let|demand)|lack of funds|owes no fees|fees (?:shall )?abate|no longer notice|relieves?|releases?|suffic\w+|enough|no exclusion|no (?:\w+ ){0,2}(?:charge|penalty|fee)s? (?:is|are|shall)|sole|exclusive remedy|unreasonabl\w+|prejudice|accrued|retain|bears? ~(?:alone|solely)|disclaimer|enlarges?|increases?|accrue|owned before|pre existing|earlier|sooner|shorter|constitutes?|notice alone|S (?:shall )?(?:has|have|acquires?) no (?:\w+ )?(?:right|title|interest|claim)|(?:affected|limited|overridden|reduced) by)\b'
negative: '\b(?:not|no|never|neither|nor|nothing|none|NEITHER|nobody|false|untrue|refus(?:e|es|ed)|declines?|rejects?|exempt)\b|n''t\b'
finite_verb: '\b(?:shall|may|can|is|are|has|have|hereby|[a-z]{3,}s|survive|continue|remain|apply|vest|bear|accrue|fall|carry|agree|belong|govern)\b'
statement_break: '(?<=[.;]) |,? and (?=(?:S|B|EACH|NEITHER|no|nothing|neither)\b(?:''s)? ?(?:\w+ ){0,8}?(?:shall|may|can|is|are|has)\b)|,? (?:and|nor) (?=(?:shall|is|are|does|do) not |not )|, (?:and|whereupon|after which) (?=(?:any|such|this|that|the|it|all|its|every) (?:\w+ ){0,8}?(?:shall|may|can|is|are|has|does|do)\b)|, and (?=no |nothing )|,? (?:while|whereas|although|though|yet) (?=[SB] (?!is\b))|, nor |,? (?:so|such) that '
condition: '\([^)]*\)|(?:^should|\b(?:if|where|when|whenever|in the event|to the extent|which|whether|regardless))\b[^,;]*|\bthat (?:is|are|does|do|has|have) not\b'
back_reference: '\b(?:foregoing|above|preceding|(?:this|that|such|these) (?:clause|section|sentence|provision|obligation|requirement|right|commitment|period|limit|does|shall|is)|it (?:shall|does|is))'
# "shall not ... without", "neither party may ... until", "no work may be ... unless"
not_without: '(?:(NEITHER) (?:shall|may|can)|shall not|(?<![\w,] )\b(?:no|neither(?: \w+){1,3} nor) (?=[^.;]*\b(?:shall|may|can|is|are)\b))(?! (?:not|need|require|be required|have to))([^.;]*?)\b(?:without|unless|until|before|(?:except|save|other than) (?:with|after|on|upon|by))\b'
obligor: '\b(?:be|is|are) (?:\w+ ){1,4}by (S|B|EACH)\b|\b(S|B|EACH)\b(?!'')(?:,[^,]*,)? (?:hereby |further |also )?(?:shall|may|can|warrants|represents|guarantees|has)\b'
exemption: '^nothing\b|^NEITHER (?:limits|excludes)|not (?:apply|limit|excuse|exclude|restrict|prevent)'

# `verb` is what is promised, and `needs` the rest that a binding, affirmative statement has. `duty` is who promises.
# `permits` is who may be the subject of "may". A figure near one of the `decoys` is about something else.
terms:
  cap_multiple: &cap
    verb: '@cap'
    needs: ['liab\w+|damages|recover']
    rewrites: &cap_rewrites
      - ['(?:in no (?:event|case)|under no circumstances),? shall ([^.;]*?) (?:exceed|be (?:greater|more) than|be liable [^.;]*?(?:more than|in excess of|exceeding))', '\1 liability shall be limited to']
      - ['NEITHER(''s)?\b([^.;]*?)\b(?:exceeds?|more than|in excess of|exceeding|greater than)', 'EACH\1\2 limited to']
      - ['of NEITHER', of EACH]
      - ['shall (?:not|in no event)(?:,[^.;,]*,)? (?:in (?:the )?aggregate )?(?:exceed|be liable [^.;]*?(?:more than|in excess of|exceeding))|not to exceed|(?:does|do) not exceed', liability shall be limited to]
    never: '^(?![^.]*\b(?:S|EACH)\b)[^.]*\bB\b|liability of B to S|^[^.S]*\bB''s (?:\w+,? ){0,4}liability (?:to|towards) S|\bS''s ~liability ~(?:unlimited|uncapped)(?![^.]*(?:fraud|death|indemn|confiden|data))|(?:monthly|quarterly|weekly|daily) (?:fees|charges)|\b(?:is|be) (?:0|zero|nil)\b|\bunlimited\b(?<!is unlimited)(?<!be unlimited)'
    provisos: &cap_provisos 'indemn\w+|confiden\w+|data|injury|intellectual property|infring\w+|pay ~fees|payment obligations|misconduct'
  liability_limited: {<<: *cap}
  cap_protects:
    <<: *cap
    needs: ['liab\w+|damages|recover', '\bEACH\b|\b(?:same|equal\w*|mutual\w*|identical|reciprocal\w*)\b|\bS\b.*\bB\b.*\beach\b|\bB\b.*\bS\b.*\beach\b|\bS''s .*\bB''s |\bB''s .*\bS''s ']
    never: '\b[SB] (?:only|alone)\b|(?:to|at) (?:a ceiling of )?the liability cap,? (?:and|nor|while)|\b[SB]''s ~liability ~(?:unlimited|uncapped)(?![^.]*(?:fraud|death|indemn|confiden|data))'
  payment_days:
    verb: 'pa(?:y|ys|id|yable|yment)\b|due\b|settle\w*|remit\w*'
    needs: ['invoice\w*|fees|amounts?|sums?|charges|payment']
    duty: B
    rewrites: [['B shall not be (?:required|obliged|obligated) to pay([^.;]*?) (?:until|before|earlier than|sooner than)', 'B shall pay\1 at'], ['\bnet ([0-9]+)(?: days)?', '\1 days']]
    never: '\bpa(?:y|id to|yable to) B\b|\bB''s invoice|\b(?:immediately|on demand|in advance|at once|upfront|and also|the (?:same )?day it)\b(?! of)'
    decoys: '\bdisput|quer[yi]|discount|submit|issue|object|overdue|late\b|S shall (?:send|invoice)'
    provisos: 'disput\w+|\b(?:valid|correct|proper)\w*'
    asides: '(?:overdue|due|payable) (?:before|until)'
  renewal_notice_days:
    verb: 'renew\w*|extend\w*|extension|rolls? over|continues?\b'
    needs: ['@notice']
    permits: '(?!S)\w*'
    rewrites:
      - ['\b(?:not to|not (?:wish|want|intend) to|shall not|not) (?:be )?(?:automatically )?(renew\w*|extend\w*)(?=[^.;]*(?:@notice|[0-9]))', 'stop \1']
      - ['(@notice[^.;]*?)\b(?:does not (?:wish|want|intend) (?:\w+ ){0,3}?to|not to|shall not) (?:be )?(renew|extend)', '\1 stop \2']
    never: '\b(?:unless|only|if) S\b|^(?![^.]*\b(?:B|EACH)\b.*@notice).*\bS (?:may|can|gives)\b|without (?:\w+ )?notice|days after'
    decoys: '(?:successive|further|additional|consecutive|(?:term|period)s? of|for) (?:\w+ )?[0-9]+ months?\b(?!''| (?:\w+ ){0,2}notice)(?!.*[0-9] (?:days|months))|months? (?:renewal )?(?:terms?|periods?)(?!.*[0-9] (?:days|months))|remind|prices'
    provisos: '@notice'
  governing_law:
    verb: 'govern\w*|constru\w+|interpret\w+|appl(?:y|ies)|subject to'
    needs: ['\blaws?\b']
    rewrites: [['(?:,? (?:excluding|other than|but not|except for|without)|, ,?) (?:\w+ ){0,4}(?:conflicts?|choice) of laws?[^.;]*', ''], ['(?<![^.;])[^.;]*\bconvention\b[^.;]*(?:not apply|excluded)', '']]
    provisos: 'convention|mandatory'
  deliverables_owner:
    verb: 'own(?:s|ed|er|ership)?\b|vests?|assign\w*|transfers?|belongs?|property of|pass(?:es)?\b|made for hire|title'
    needs:
      - 'deliverables?|work products?|works?\b|materials|creat\w+|develop\w+|results'
      - '\bB (?:alone |hereby |shall |solely |exclusively )*(?:owns?|be the ~owner|is the ~owner|holds?|have ~title|acquires?)|(?:vests?|vested) (?:\w+ ){0,3}in B\b|(?:assign\w*|transfer\w*|belongs?|pass\w*)\b[^.;]{0,160}\bto B\b|(?:property of|owned (?:\w+ ){0,3}by|for hire for) B\b|B''s (?:\w+ ){0,3}property'
    never: '\bjoint\w*|co own|\bB (?:hereby |shall )*(?:assigns?|transfers?)\b|\brevert|(?:\bS (?:shall )?(?:owns?|retains?)\b(?! no )|(?<!right )(?<!rights )(?<!title )vests? in S\b|^(?!.*\bassigns?\b).*vests? in S\b|property of S\b|belongs? to S\b)(?![^.]*(?:background|pre existing|existing))(?<!ip shall remain the property of S)(?<!remains the property of S)|\blicen[cs]e to B ~deliverables'
    provisos: 'background|pre existing|third party|qualify|for hire|operation of law|vest automatically'
  indemnity_given_by:
    verb: '@indemnify'
    needs:
      - '\bEACH\b[^.SB]{0,90}@indemnify|@indemnify[^.]{0,90}\b(?:each other|one another|by EACH)|\b(?:mutual|reciproc)\w+|^(?=.*\bS shall[^.;]{0,40}@indemnify)(?=.*\bB shall[^.;]{0,40}(?:@indemnify|do the same))'
    never: '\b[SB] (?:only|alone)\b|\bonly [SB]\b|\bEACH shall ~@indemnify (?:and hold harmless )?[SB]\b'
    provisos: &fault 'caused|negligence|contribut\w+|@notice|cooperat\w+|settle\w*'
  convenience_notice_days:
    verb: 'terminat\w+|\bend\b|cancel\w*'
    needs: ['@notice', 'convenience|without (?:any |giving (?:a|any) )?(?:cause|reason)|(?:any|no) reason|at any time|no cause|terminat\w+ [^.]*, ']
    permits: '\w*'
    conditional: true
    rewrites:
      - ['\b(?:with or )?without (?:any |giving (?:a|any) )?(?:cause|reason)|for no reason|no cause', for convenience]
      - ['(?:shall not|NEITHER (?:may|shall)) (terminate[^.;]*? (?:on|upon|with|giving)) (?:less|fewer) than', 'shall \1 at least']
      - ['NEITHER needs (?:grounds|a reason|cause) to', EACH can for convenience]
      - ['notice period (?:means|shall mean)', EACH can terminate for convenience on notice of]
    never: '@upper_bound|without (?:[\w'']+ ){0,6}notice|\bimmediately\b(?![^.]*(?:breach|insolv))|immediate effect(?![^.]*(?:breach|insolv))'
    decoys: 'cure|remed|breach|refund|return|\bpay'
    provisos: '@notice|breach|\bpays?\b'
  dpa_incorporated:
    verb: 'incorporat\w+|attached|annexed|appended|forms? (?:an integral |a )?part|part of|set (?:out|forth) in|schedule|exhibit'
    needs: ['data (?:processing|protection) (?:agreement|addendum)|\bdpa\b']
    rewrites: [['shall not process([^.;]*?) (?:except|other than|save)', 'shall process\1']]
    never: 'later date|to be (?:agreed|negotiated)|in due course|shall negotiate'
    provisos: '\bdpa\b|data processing|instructions'
    asides: 'personal data'
  uptime_percent:
    verb: 'availab\w+|up ?time|operational|accessible|maintain|ensure|guarantee'
    needs: ['availab\w+|up ?time|operational|accessible']
    duty: S
    rewrites: [[',? (?:and )?(?:is )?not (?:merely |just )?an? (?:mere )?(?:target|goal)', '']]
    never: '@upper_bound|\b(?:unavailable|down|offline|downtime) (?:of |for )?(?:at least )?9'
    decoys: 'credit|fees|test|development|outside this'
    provisos: 'maintenance|downtime|force majeure|caused by B'
  warranty_months:
    verb: 'warrant\w*|guarantee\w*'
    needs: ['deliverables?|goods|products?|work\b|items?|software|services|warranty period|equipment']
    duty: S
    rewrites: [['(?:is|are|shall) not (?:be )?(?:supplied|provided|delivered|sold) as is', is a binding promise], ['(?:shall )?not (?:contain|have) (?:any )?(?:material )?defects|no (?:material )?defects', be free of defects], ['\b(?:non ?conform\w*|(?:does|do) not conform)', defective]]
    never: '@upper_bound|(?:\bas is\b|disclaim\w*)(?![^.]*(?:other|implied|not apply|deleted))|\bB warrants|from ~before (?:\w+ )?deliver'
    decoys: 'repair|replace|correct|remed|re ?perform|notif|report|fix|inspect'
    provisos: 'misuse|modif\w+|alter\w+|wear and tear|notifies'
  dispute_forum:
    verb: 'arbitra\w+|settled|resolved|referred|refer|submit\w*|decided|determined'
    needs: ['arbitra\w+', 'disputes?|claims?|controvers\w+|differences?']
    rewrites:
      - [',? (?:and not|rather than|instead of|not) (?:by |in |through |to )?(?:the |a |any )?(?:courts?|litigation)(?: proceedings| litigation)?', '']
      - ['(?:that (?:is|are|shall) |which (?:is|are|shall) )?not (?:be |otherwise )?(?:resolved|settled)', unresolved]
      - ['(?<![^.;,])[^.;,]*\b(?:injuncti\w+|interim|equitable relief|judgment (?:up)?on|award (?:may|can|shall) be (?:enforced|entered)|enforc\w+ (?:of )?(?:the|an|any) award)[^.;]*', '']
      - ['(?:,? and )?(?:NEITHER (?:shall|may|can)|no \w+ (?:shall|may)|shall not|EACH waives?) (?![^.;]*arbitra)[^.;]*(?:litigat|court)[^.;]*', '']
      - ['court of (?:international )?arbitration|arbitration court', arbitration]
      - ['not (?:be )?subject to appeal|no right of appeal', final]
      - [',? (?:except|save|provided|but|however)(?: that)?,?(?=[.;]|$)', '']
    never: '\bcourts?\b|litigat\w+'
    provisos: 'escalat\w+|negotiat\w+|section|clause'
  late_payment_charge:
    verb: 'interest|late (?:payment )?(?:fee|charge)|finance charge'
    needs: ['overdue|late\b|past due|unpaid|due date|when due|fails? to pay', '[0-9]|rate']
    permits: S|it
    rewrites: [['not (?:been )?(?:paid|received|made)(?: when due)?|does not pay', unpaid], ['(?:that (?:is|are) )?not (?:\w+ ){0,3}disputed?', undisputed]]
    never: '(?<![0-9.])0(?:\.0+)? ?%|\bwaive|interest free|not (?:overdue|late) ~interest|\bS shall pay (?:B )?interest|\bB (?:may|can) (?:charge|pay)'
    provisos: 'disput\w+|maximum|@notice'
  currency_risk:
    verb: 'shar\w+|split|divid\w+|bears?\b|borne|absorb\w*|apportion\w*|allocated|for the account'
    needs: ['exchange|currenc\w+|\bfx\b', 'shar\w+|split|divid\w+|equal\w*|half|50 ?%|evenly']
    rewrites: [['(?:NEITHER shall|B shall not) (?:be required to )?bear [^.;]*?(?:alone|solely)', '']]
    never: '\bB (?:alone|solely)\b|(?:solely|entirely|only|wholly) by B\b|\bB shall (?:bear|absorb) (?:all|the (?:whole|entire|full))|borne by B\b(?! and)|100 ?%'
    provisos: '[0-9] ?%'
  background_licence:
    verb: 'licen[cs]\w+|grants?|right to use'
    needs: ['background|pre existing|existing', '@for_ever', '\bS (?:\w+ ){0,3}(?:grants?|licen[cs]es)|\bB (?:shall |is |hereby )*(?:ha(?:ve|s)|receives?|(?:be )?granted|(?:be )?licen[cs]ed)|\bto B\b|\bB (?:may|can) use|\bB''s (?:right|licen[cs]e)']
    permits: B
    never: '\bB (?:hereby |shall )*(?:grants?|licen[cs]es)\b(?![^.]*B''s)|\b(?<!ir)(?<!non )revocable|(?:term|agreement) only|only (?:for|during) the term|for the term of|licen[cs]e (?:shall )?(?:ends?|expires?|terminates?|ceases?|lapses?)\b'
    provisos: 'deliverables|separate\w*|stand ?alone'
  exclusion_protects:
    verb: 'exclud\w+|exclusion|waives?|excused|disclaims?'
    needs: ['consequential|indirect', '\bEACH\b|\b(?:mutual|reciproc)\w+|^(?=.*\bS is excused)(?=.*\bB is excused)']
    rewrites:
      - ['(?:in no (?:event|case)|under no circumstances),? shall (EACH|[SB]) @liable|(EACH|[SB]) (?:shall|is) (?:not|have no) @liable', '\1\2 is excused']
      - ['NEITHER(?:,[^.;,]*,)? (?:shall |may |can )?(?:@liable|recover|claim)', EACH is excused]
      - ['shall not be (?:claimed|recover\w+) (?:against|from|by) EACH', is excluded for EACH]
      - ['\bnor shall ([SB]) @liable', '\1 is excused']
    never: '\b[SB] (?:only|alone)\b|\b(?:EACH|[SB]) (?:shall be|is|remains?|shall remain) (?:fully )?liable(?![^.]*(?:direct|fraud))|\bEACH is excused to [SB]\b'
    provisos: *cap_provisos
  data_breach_indemnity:
    verb: '@indemnify'
    needs: ['@personal_breach']
    duty: S
    rewrites: [['(?:and )?(?:\bno (?:\w+,? ){1,14}?(?:shall )?(?:appl|limit|exclud|reduc|restrict)\w*|nothing (?:\w+ ){1,6}?(?:shall )?(?:limit|exclud|reduc|restrict)\w*|(?:is|are|shall) not (?:be )?(?:subject to|limited|excluded))[^.;]*', is recoverable]]
    never: '(?:exclud\w+|other than|except(?: for)?|outside) ~@personal_breach|@personal_breach\w* ~(?:excluded|outside)|outside S''s|\bB''s indemnity|@indemnify S\b'
    provisos: 'caused (?:\w+ )?by B|B''s (?:own )?negligence'
  service_credits:
    verb: 'credits?\b|credited|refunds?\b|rebates?\b|penalt\w+|liquidated damages|reduc\w+|deduct\w*'
    needs: ['service levels?|\bsla\b|availability|uptime', 'miss\w*|fail\w*|below|short\w*|breach\w*|unmet']
    permits: B
    rewrites: [['(?:does |do |is |are |has |have )?not (?:be |been )?(?:meet|met|achieved?|attain\w*)', missed], ['(?:are|is|shall) not (?:be )?(?:B''s |the |an? )?(?:sole|only|exclusive|penalty|limit)[^.;]*', is in addition to other remedies], [',? (?:and )?not a penalty', '']]
    never: '(?<![0-9.])0(?:\.0+)? ?%|\bB shall (?:pay|credit|issue|give|grant)\b|\bS (?:shall receive|can an?)\b|\bif B (?:fails|misses|missed)|\bS (?:may|can) ~credit'
    provisos: 'up to|maximum|cap\w*|maintenance|force majeure|caused by B'
  suspension_needs_notice:
    verb: 'suspen\w+'
    needs: ['@notice', '\b(?:prior|advance|before\w*|first|preceded|after (?:giving|providing|it has)|days|hours)']
    permits: '(?!B)\w*'
    conditional: true
    rewrites:
      - ['(?:,? (?:except|save|other than|provided|but|however(?=,| that)|unless)\b|[.;])(?![^.;]*@sweeping)(?:(?!except|save)[^.;])*\b(?:emergenc\w+|security|required by law|legally required)[^.;]*', '']
      - ['\b(?:immediately (restore|resume|reinstate|lift)|(restore|resume|reinstate|lift)([^.;]*?) immediately)', '\1\2\3']
      - ['^no suspension (?:shall )?takes? effect', S shall not suspend]
    never: 'without (?:[\w'']+ ){0,7}@notice|\bB (?:may|can|shall) (?:only )?suspend|afterwards|regardless[^.;,]*@notice|\bimmediately|notice (?:\w+ ){0,2}after (?:the |any )?suspen|\bB (?:shall give|gives|has given) S'
    asides: 'shall not suspend'
    provisos: '@notice|overdue|unpaid|non payment|breach'
  confidentiality_months:
    verb: 'continu\w+|surviv\w+|remain\w*|lasts?\b|appl(?:y|ies)|keep|hold|protect\w*|maintain|bound|binds?|endure\w*|extends?|expires?|period|released'
    needs: ['confiden\w+|secret', '@ending']
    rewrites: [['(?:NEITHER (?:shall|may)|(?:and )?(?:shall )?not(?: to)?) (?:use (?:or|nor) )?disclose', shall protect], ['(?<![^.;,])[^.;,]*trade secret[^.;]*', '']]
    never: '@upper_bound|\b(?:only B|B (?:alone|only))\b|^B shall (?!.*\bS shall)'
    decoys: 'return|destroy|delet'
    provisos: 'public\w*|permitted|advis[eo]rs|consent'
  executive_escalation:
    verb: 'talks|meet\w*|\bmet\b|refer\w*|escalat\w+|negotiat\w+|confer\w*|discuss\w*'
    needs: ['senior|executives?|vice president|directors?|chief|officers', '\b(?:before|prior to|first|only|condition|precede\w*|until)\b', 'proceedings?|arbitration|litigation|action|court|formal|claim|\bfirst\b']
    conditional: true
    rewrites: [['(?:is |are |has |have |does |do )?(?:shall )?not (?:be |been )?(?:resolved?|settled?)', unresolved], ['(?:use \w+ )?(?:\w+ )?(?:efforts|endeavou?rs?|attempt\w*|tr(?:y|ied)|seek) (?:in good faith )?to (resolve|settle)', 'negotiate to \1']]
    never: 'without (?:first )?(?:\w+ ){0,2}(?:meeting|escalat)|shall (?:meet|negotiate|escalate|be referred)\b[^.;]*only with'
    provisos: 'injuncti\w+|interim|urgent|senior|executives?|unresolved|meeting'
  force_majeure:
    verb: 'excus\w+|reliev\w+|relief|suspended|extended|abeyance'
    needs: ['force majeure|(?:beyond|outside) ~control|acts? of god|unavoidable|unforesee\w+']
    rewrites:
      - ['NEITHER (?:shall )?@liable|(?:EACH|[SB]|party) (?:shall|is) (?:not|have no) @liable', EACH is excused]
      - ['(?:shall |is |does )not (?:be |constitute )?(?:deemed |considered )?a (?:breach|default)', is excused]
      - ['(?:could|shall) not (?:\w+ ){0,3}(?:control|prevent|avoid|foresee|foreseen|avoided|prevented|perform)\w*', beyond its control]
      - ['(?:\w+ ){0,3}(?:efforts|endeavou?rs) to (?:mitigate|resume|minimi[sz]e|overcome)', mitigate]
    never: '\b(?:remains?|shall remain|shall be|is) (?:fully )?liable'
    provisos: '(?:beyond|outside) ~control(?<!party''s control)(?!\.$)|prevent\w*|(?:the|that|such) event|@notice|mitigat\w+|\bpay\w*|resum\w+|continues|persists|funds|financial|strikes?|fault|negligence|continuity'
  assignment_needs_consent: &consent
    verb: 'assign\w*|transfer\w*|novat\w+'
    needs: ['@consent', '\b(?:only|with|after|upon|requires?|subject to|obtain\w*|conditional|needs?)\b[^.;:]{0,90}@consent|@consent ~required']
    duty: S
    permits: '(?!B)\w*'
    conditional: true
    rewrites:
      - ['(?:^|(?<=[.;,] )|(?<=and ))(?:(?:any|an?|every) )?(?:\w+ ){0,3}?(@act)\b[^.;]*?\bwithout\b([^.;]*?)is a breach', '\1 shall be made only with\2, or is a breach']
      - ['shall be (approved|authori[sz]ed) ((?:in \w+ )*)by B\b', 'is appointed only with B''s approval \2']
    never: 'without (?:\w+''?s? ){0,6}@consent|@his_own_consent|regardless[^.;,]*@consent|\bdeemed\b|\bB (?:hereby|irrevocably) (?:consents|approves)|\bfreely\b|@consent or (?:\w+ )?notice|with or without'
    asides: 'shall not (?:assign|transfer|sub ?contract|delegate)'
    provisos: '@consent|remains? (?:\w+ )?(?:liable|responsible)'
  subcontracting_needs_approval: {<<: *consent, verb: 'sub ?contract\w*|delegat\w+'}
  buyer_may_audit:
    verb: 'audit\w*|inspect\w*|examin\w+'
    needs: ['\b@B[^.;]{0,90}\b(?:may|can)\b|\bS shall[^.;]{0,60}\b(?:allow|permit|give|grant|provide|make|submit|cooperate)\b[^.;]*\bB\b|\bS (?:hereby )?grants B|(?:audit|inspect|examin)[^.;]{0,60} by B\b|\bB''s right']
    permits: '[^S]*'
    never: '\bS (?:may|can)\b|(?:audit|inspect) (?:the )?B\b|\bB shall (?:allow|permit)|(?:audit\w*|inspect\w*) by S\b|@his_own_consent|\b(?:records|books) of B\b|in (?:place|lieu) of|instead of'
    provisos: '@notice|once|business hours|confiden\w+|breach|disrupt\w*|interfer\w+|regulator\w*|reveals?|shows?'
    asides: 'disrupt|interfere|more than once'
  insurance_usd:
    verb: 'maintain\w*|carr(?:y|ies|ied)|hold\w*|keep\w*|obtain\w*|procure\w*|take out|purchase|have|insured|effect'
    needs: ['insur\w+']
    duty: S
    rewrites: [['required cover (?:means|shall mean)', S shall maintain insurance of]]
    never: '\b(?:up to|at most|less than|below) (?:usd |\$)?[0-9]|self insur|\b(?:inr|eur|rupees|euros|gbp)\b'
    decoys: 'aggregate|deductible|excess|cyber|workers|employer|automobile'
    provisos: '@notice'
    asides: 'cancel|relieve|limit S''s'
  key_clauses_survive:
    verb: 'surviv\w+|continu\w+|remain\w*|outlast\w*'
    needs: ['confiden\w+|non disclosure', 'indemn\w+', 'liabilit\w+', 'surviv\w+|@ending']
    rewrites: [['(@ending[^.;]*?)(?:shall|does) not affect', '\1 leaves to survive']]
    never: '\b(?:cease|lapse)s?\b(?<!to cease)'
  export_controls:
    verb: '@comply'
    needs: ['export\w*|\bear\b|\bitar\b', 'laws?\b|regulations?|controls?|restrictions?|rules']
    duty: S
    rewrites: [['(NEITHER (?:shall|may)|(?:shall )?not)(?:,[^.;,]*,)? ((?:\w+,? ){0,4}?(?:re ?)?export[^.;]*?)@unlawful', 'shall comply on \2 with'], ['shall not (?:violate|breach|contravene)', shall comply with]]
  anti_corruption:
    verb: '@comply'
    needs: ['corrupt\w*|brib\w+|\bfcpa\b|kickbacks?']
    duty: S
    rewrites: [['(?:NEITHER (?:shall|may)|neither (?:it|S) nor ~(?:shall|has|have)|(?:shall |has |have )?not)(?:,[^.;,]*,)? (?:directly or indirectly,? )?(?:offer|pay|paid|give|make|made|promise|accept|solicit|engage|bribe|authori[sz]e|violate|breach)\w*', shall comply and shun]]
