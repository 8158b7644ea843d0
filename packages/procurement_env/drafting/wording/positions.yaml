# Positions that buyers really take, from which each expert task draws its playbook.
cap_multiple:
  - {direction: at_least, threshold: 1, preferred: 3}
  - {direction: at_least, threshold: 1.5, preferred: 4}
  - {direction: at_least, threshold: 2, preferred: 5}
  - {direction: at_least, threshold: 3, preferred: 6}
payment_days:
  - {direction: at_least, threshold: 30, preferred: 75}
  - {direction: at_least, threshold: 45, preferred: 90}
  - {direction: at_least, threshold: 60, preferred: 120}
  - {direction: at_least, threshold: 75, preferred: 120}
  - {direction: at_least, threshold: 90, preferred: 150}
renewal_notice_days:
  - {direction: at_least, threshold: 60, preferred: 120}
  - {direction: at_least, threshold: 90, preferred: 180}
  - {direction: at_least, threshold: 120, preferred: 210}
  - {direction: at_most, threshold: 30, preferred: 10}
  - {direction: at_most, threshold: 60, preferred: 15}
  - {direction: at_most, threshold: 45, preferred: 15}
convenience_notice_days:
  - {direction: at_least, threshold: 15, preferred: 60}
  - {direction: at_least, threshold: 30, preferred: 120}
  - {direction: at_least, threshold: 45, preferred: 120}
  - {direction: at_least, threshold: 60, preferred: 150}
  - {direction: at_least, threshold: 90, preferred: 180}
uptime_percent:
  - {direction: at_least, threshold: 99, preferred: 99.9}
  - {direction: at_least, threshold: 99.5, preferred: 99.99}
  - {direction: at_least, threshold: 99.7, preferred: 99.99}
  - {direction: at_least, threshold: 99.9, preferred: 99.99}
warranty_months:
  - {direction: at_least, threshold: 6, preferred: 18}
  - {direction: at_least, threshold: 12, preferred: 36}
  - {direction: at_least, threshold: 18, preferred: 36}
  - {direction: at_least, threshold: 24, preferred: 48}
confidentiality_months:
  - {direction: at_least, threshold: 24, preferred: 60}
  - {direction: at_least, threshold: 36, preferred: 84}
  - {direction: at_least, threshold: 48, preferred: 96}
  - {direction: at_least, threshold: 60, preferred: 120}
insurance_usd:
  - {direction: at_least, threshold: 500000, preferred: 2000000}
  - {direction: at_least, threshold: 1000000, preferred: 5000000}
  - {direction: at_least, threshold: 2000000, preferred: 6000000}
  - {direction: at_least, threshold: 3000000, preferred: 10000000}
governing_law:
  - {allowed: [India, United States]}
  - {allowed: [England and Wales, Singapore]}
  - {allowed: [Delaware, New York, India]}
  - {allowed: [Germany, Netherlands, Ireland, Switzerland]}
  - {allowed: [United States, Canada]}
  - {allowed: [India, Singapore, England and Wales]}
  - {allowed: [Australia, Japan, Hong Kong]}
