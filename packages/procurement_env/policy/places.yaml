# Each country with its other names and the parts that have their own law. A slash separates names of one place.
United States:
  also: United States of America/USA/U.S.A./US/U.S.
  parts: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of Columbia, Florida,
    Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico,
    New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina,
    South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming]
India: {also: Indian, parts: [Delhi, Gujarat, Haryana, Karnataka, Maharashtra, Tamil Nadu, Telangana, West Bengal]}
United Kingdom: {also: UK/U.K./Great Britain, parts: [England and Wales/England/English, Scotland/Scots, Northern Ireland]}
Canada: {also: Canadian, parts: [Alberta, British Columbia, Manitoba, Nova Scotia, Ontario, Quebec]}
Australia: {also: Australian, parts: [New South Wales, Queensland, Victoria, Western Australia]}
Brazil: {also: Brazilian}
China: {also: People's Republic of China/PRC/Chinese}
France: {also: French}
Germany: {also: Federal Republic of Germany/German}
Hong Kong: {}
Indonesia: {also: Indonesian}
Ireland: {also: Irish}
Israel: {also: Israeli}
Japan: {also: Japanese}
Mexico: {also: Mexican}
Netherlands: {also: Dutch}
New Zealand: {}
Singapore: {}
Sweden: {also: Swedish}
Switzerland: {also: Swiss}
United Arab Emirates: {also: UAE, parts: [Dubai]}
