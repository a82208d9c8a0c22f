// Invented resumes. `gone` must not survive anonymising, and `kept` must.
export const RESUMES = [
  {
    about: "a British engineer whose names are also words",
    text: `Will Grace
Senior ML Engineer
Flat 4B, 27 Larkhill Road, Leeds LS6 2QT | 07700 900412 | will.grace [at] example [dot] com
Profile
Will has led three teams. He will relocate, and gave grace periods to deprecated APIs.
Experience
Senior ML Engineer, Tessel Ltd, Leeds\tMar 2020 – Present
• Cut p99 latency from 1200 to 310 ms with PyTorch 2.1.0 and CUDA 12.4.131
Data Scientist at Harbourline\tJan 2017 – Jun 2020
Education
University of Wexcombe, MSc Statistics\t2015 – 2016
References available on request`,
    gone: ["Will", "Grace", "4B", "Larkhill", "LS6", "900412", "example"],
    kept: ["will relocate", "grace periods", "Leeds", "1200 to 310", "2.1.0", "12.4.131", "available on request"],
    organisations: ["Tessel Ltd", "Harbourline", "University of Wexcombe"],
    profile: { title: "Senior ML Engineer", yearsOfExperience: 9, location: "Leeds" },
  },
  {
    about: "a German Lebenslauf",
    text: `LEBENSLAUF
Dr. Jörg Müller-Weißbach
Lindenauer Straße 14a, 04177 Leipzig
Tel.: 0341 / 555 01 27\tjoerg@mueller-weissbach.example
Geburtsdatum: 03.04.1988
Berufserfahrung
04/2019 – heute\tData Engineer bei Kranich Daten GmbH
• Muellers Pipeline: 1.500.000.000 Zeilen mit Spark 3.5
01.10.2015 – 31.03.2019\tSoftwareentwickler, Elbwerk AG
Ausbildung
2008 – 2014\tTechnische Universität Saalfeld
Kenntnisse
Python, Airflow, SQL`,
    gone: ["Jörg", "joerg", "Müller", "Mueller", "Weißbach", "Lindenauer", "04177", "555 01", "1988"],
    kept: ["Leipzig", "04/2019", "01.10.2015 – 31.03.2019", "1.500.000.000", "Spark 3.5"],
    organisations: ["Kranich Daten GmbH", "Elbwerk AG", "Technische Universität Saalfeld"],
    profile: { title: "Data Engineer", yearsOfExperience: 10, location: "Leipzig" },
  },
  {
    about: "a French CV",
    text: `Élodie de la FOURNIÈRE
Ingénieure NLP
18 bis, rue des Trois Ormes, 69003 Lyon · 06.39.98.12.34 · +33 (0)4 65 71 20 45
Expérience professionnelle
Ingénieure NLP chez Verbalis\tfévr. 2021 – aujourd'hui
• Elodie a entraîné CamemBERT sur 12 000 000 de documents
Formation
École Centrale de Varenne\t2016 – 2020`,
    gone: ["lodie", "FOURNI", "Ormes", "69003", "39.98", "65 71"],
    kept: ["Lyon", "CamemBERT", "12 000 000 de documents"],
    organisations: ["Verbalis", "École Centrale de Varenne"],
    profile: { title: "Ingénieure NLP", yearsOfExperience: 5, location: "Lyon" },
  },
  {
    about: "an Indian resume with initials and personal details",
    text: `K. S. Venkataraman
Flat 302, Sunrise Residency, 5th Cross, Indiranagar, Bengaluru 560038
Mobile: +91-98765 43210 | ksvenkat1994@example.com | GitHub: ksv-codes
CAREER OBJECTIVE
Computer vision engineer with 6 years of experience in object detection and OpenCV.
WORK EXPERIENCE
Drishti Labs Pvt Ltd
Computer Vision Engineer
Jul'19 - Jun'25
• Trained YOLOv8 on 1,20,000 images at 1920x1080
EDUCATION
B.Tech, IIT Dharpur, 2015-19, CGPA 8.72/10
PERSONAL DETAILS
Father's Name: K. Subramanian
Passport No: Z1234567`,
    gone: ["Venkat", "K. S.", "302", "Sunrise", "5th Cross", "560038", "98765", "ksv", "Subramanian", "Z1234567"],
    kept: ["Bengaluru", "YOLOv8", "1,20,000", "1920x1080", "B.Tech", "2015-19", "8.72/10"],
    organisations: ["Drishti Labs Pvt Ltd", "IIT Dharpur"],
    profile: { title: "Computer Vision Engineer", yearsOfExperience: 6, location: "India" },
  },
  {
    about: "a Chinese resume",
    text: `王小岚 (Xiaolan Wang)
电话：138 0013 8000 邮箱：xlwang@example.com
地址：北京市海淀区银杏路27号
工作经历
算法工程师\t星河科技\t2019年7月 – 至今
• 王小岚负责基于PyTorch的推荐系统，小岚带领5人团队。Wang joined in 2019.`,
    gone: ["王小岚", "小岚", "Xiaolan", "Wang", "0013", "银杏路"],
    kept: ["PyTorch", "2019年7月", "推荐系统"],
    organisations: ["星河科技"],
    profile: { title: "算法工程师", yearsOfExperience: 6 },
  },
  {
    about: "a Russian resume",
    text: `Смирнова Анна Петровна
Москва, ул. Берёзовая, д. 7, кв. 15
8 (916) 555-01-23, Telegram: @anna_smrnv
Опыт работы
Аналитик данных, Северсофт\t2020 – 2023
• Модель Смирновой на CatBoost`,
    gone: ["Смирнов", "Анна", "Петровна", "Берёзовая", "555-01", "smrnv"],
    kept: ["Москва", "CatBoost", "2020 – 2023"],
    organisations: ["Северсофт"],
    profile: { yearsOfExperience: 3 },
  },
  {
    about: "a researcher with papers, a thesis and referees",
    text: `Curriculum Vitae
Ray Okonkwo-Hale, PhD
Research Scientist
ORCID 0000-0002-1825-0097 | scholar.example.com/citations?user=Ab3 | RayOkonkwo.com
Summary
Ray is a researcher in reinforcement learning, based in Toronto.
Research Experience
Research Scientist, Fathom Institute\t2021 – present
• Scaled PPO with Ray and JAX; our paper "Patient Agents in Sparse Worlds" won a prize
Publications:
• Quiet Rewards, ICML 2023
Postdoc, Northgate University\t2019 – 2021
Education
PhD, Northgate University\t2014 – 2019
Dissertation: Credit Assignment by Rumour
Advised by Marguerite Oyelaran and Prof. T. Lindqvist
SELECTED PEER-REVIEWED PUBLICATIONS
[1] R. Okonkwo-Hale, B. Tran. Lazy Critics. NeurIPS 2022.
[2] B. Tran, R. Okonkwo-Hale. Eager Actors. ICLR 2021.
Referees
Prof. Ines Baptiste, ines@example.org
Skills
Python, Ray, JAX`,
    gone: [
      "Okonkwo",
      "Hale",
      "Ray is",
      "1825",
      "Ab3",
      "Patient",
      "Quiet",
      "Rumour",
      "Oyelaran",
      "Lindqvist",
      "Tran",
      "Baptiste",
    ],
    kept: ["with Ray and JAX", "Python, Ray, JAX", "[2 publications]", "[1 reference]", "Postdoc"],
    organisations: ["Fathom Institute", "Northgate University"],
    profile: { title: "Research Scientist", yearsOfExperience: 7, location: "Toronto" },
  },
  {
    about: "a designed resume with letter-spaced headings",
    text: `M A R K  T E L L E R
MLOPS ENGINEER
mteller at example dot com • 415.555.0188 • 1200 N Alder Ave, Apt 12, Portland, OR 97205-1234
W O R K  H I S T O R Y
Cinder & Pine\t2018 to 2022
Platform Engineer
• Known as markteller_ on forums; set a high-water mark of 99.95% on Kubernetes 1.29.3
R E F E R E N C E S
Dale Whitcombe
MARK TELLER – page 1`,
    gone: ["M A R K", "T E L L", "teller", "TELLER", "0188", "Alder", "Apt 12", "97205", "Whitcombe"],
    kept: ["high-water mark", "99.95%", "1.29.3", "Portland"],
    organisations: ["Cinder & Pine"],
    profile: { title: "MLOps Engineer", yearsOfExperience: 4, location: "Portland" },
  },
  {
    about: "a Brazilian resume, oldest job first",
    text: `João Conceição dos Santos
Rua das Acácias, 215, São Paulo, 01310-100
(11) 98765-4321 | joao.santos(at)example.com.br
Experiência profissional
Analista de Dados | Banco Aurora | jan 2018 - dez 2019
Cientista de Dados | Pomar Digital | jan 2020 - atual
• JOAO criou modelos com scikit-learn, ASP.NET/C# e Node.js`,
    gone: ["João", "JOAO", "joao", "Conceição", "Santos", "Acácias", "01310", "98765"],
    kept: ["São Paulo", "scikit-learn", "ASP.NET/C#", "Node.js"],
    organisations: ["Banco Aurora", "Pomar Digital"],
    profile: { title: "Cientista de Dados", yearsOfExperience: 8, location: "Brazil" },
  },
  {
    about: "a sidebar that comes before the name",
    text: `SKILLS
Python
Julia
CONTACT
Kastanjelaan 88-2
3511 KV Utrecht
06-12345678
s.vandermeulen@example.com
Sanne van der Meulen
Data Scientist
EXPERIENCE
Data Scientist – Booking.com
May 2021 - May 2024
• Sanne’s models served 10 000 000 users, batch sizes 128 256 512 1024`,
    gone: ["Sanne", "Meulen", "van der", "Kastanjelaan", "3511", "12345678"],
    kept: ["Julia", "Utrecht", "Booking.com", "10 000 000", "128 256 512 1024"],
    organisations: ["Booking.com"],
    profile: { title: "Data Scientist", yearsOfExperience: 3, location: "Utrecht" },
  },
  {
    about: "a name that is a month, over two lines, with no headings",
    text: `MAY
LONG
Singapore | 9123 4567 | maylong.example
NLP Engineer, Merlion Text, May 2019 – May 2023
• May built Long Short-Term Memory models for long documents
BSc Computing, Straits University, 2015 – 2019`,
    gone: ["MAY", "LONG", "May built", "9123", "maylong"],
    kept: ["May 2019 – May 2023", "Long Short-Term Memory", "long documents"],
    organisations: ["Merlion Text", "Straits University"],
    profile: { title: "NLP Engineer", yearsOfExperience: 4, location: "Singapore" },
  },
  {
    about: "an Arabic name and digits",
    text: `ليلى الخطيب
Layla Al-Khatib
AI Product Manager
P.O. Box 48213, Dubai | ٠٥٠١٢٣٤٥٦٧ | 00971 50 123 4567
About me
Al-Khatib ships LLM products. ليلى also speaks French.
Employment
AI Product Manager, Dune Metrics (2022–2025)
• Raised revenue from $1,200,000 to $3,450,000 under ISO 27001:2022; fixed CVE-2023-123456`,
    gone: ["ليلى", "الخطيب", "Layla", "Khatib", "48213", "٠٥٠", "123 4567"],
    kept: ["Dubai", "$1,200,000", "$3,450,000", "ISO 27001:2022", "CVE-2023-123456", "2022–2025"],
    organisations: ["Dune Metrics"],
    profile: { title: "AI Product Manager", yearsOfExperience: 3, location: "Dubai" },
  },
  {
    about: "an Irish name written surname first",
    text: `O'BRIEN, Siobhán
Austin, TX 78701 / (512) 555-0143 ext. 12 / linkedin.com/in/sob-7781
EXPERIENCE
Larkspur Health — Austin, TX
Staff Data Engineer\tSept. 2016 – Aug. 2021
• Reported to Gideon Marsh; O’Brien's team moved 500-1000 jobs to dbt
Career break\t2021 – 2023`,
    gone: ["BRIEN", "Brien", "Siobh", "78701", "0143", "7781", "Gideon"],
    kept: ["Austin, TX", "500-1000 jobs", "dbt"],
    organisations: ["Larkspur Health"],
    profile: { title: "Staff Data Engineer", yearsOfExperience: 5, location: "Austin" },
  },
];
