import type { DemoCompany } from "../cast.ts";

export default {
  recruiter: { name: "Lukas Brandt", email: "lukas@kestrelwing.example", isVerified: true },
  profile: {
    name: "Kestrelwing Robotics",
    url: "https://kestrelwing.example",
    industry: "Robotics",
    foundedYear: 2019,
    employeeCount: "201-500",
    description: `
      Kestrelwing builds robot arms that sort recycling. Six hundred of them work in plants across Europe, picking
      crushed, wet and unlabelled things off a belt that moves at two metres a second.`,
  },
  currency: "EUR",
  listing: "granted",
  jobs: [
    {
      title: "Computer Vision Engineer, Perception",
      daysAgo: 1,
      type: "full-time",
      level: "mid",
      workplace: "onsite",
      location: "Munich, Germany",
      salary: [78_000, 96_000],
      visaSponsorship: "yes",
      requiredYearsOfExperience: 3,
      skills: "Computer Vision, Object Detection, C++, TensorRT, PyTorch",
      levels: { computerVisionLevel: 8, deepLearningLevel: 7, aiInfrastructureLevel: 4, dataAnnotationLevel: 4 },
      description: `
        A yoghurt pot and a lithium battery can look alike after a ride in a bin lorry. One of them starts fires. You
        will train the detectors that tell them apart, and fit them into 18 milliseconds on the robot's own computer.

        ## The work
        - Combine colour, depth and near-infrared cameras in one model
        - Choose which 0.1% of a day's images are worth labelling
        - Test on the belt downstairs, with real rubbish

        We supply the boots.`,
      requirements: `
        - Detection or segmentation models that you have deployed on a device
        - Modern C++ as well as Python
        - English; German is welcome and we pay for lessons`,
      qualifyingQuestions: [{
        question: "Do you have the right to work in the EU?",
        type: "dropdown",
        options: ["Yes", "No, I need sponsorship"],
      }],
    },
    {
      title: "Robot Learning Researcher",
      daysAgo: 8,
      type: "full-time",
      level: "senior",
      workplace: "onsite",
      location: "Zurich, Switzerland",
      salary: [145_000, 175_000],
      salaryCurrency: "CHF",
      visaSponsorship: "yes",
      requiredYearsOfExperience: 4,
      skills: "Imitation Learning, Reinforcement Learning, MuJoCo, Robotics, Diffusion Models",
      levels: {
        reinforcementLearningLevel: 9,
        aiResearchLevel: 7,
        deepLearningLevel: 8,
        computerVisionLevel: 6,
        multimodalAILevel: 5,
      },
      description: `
        Our fleet attempts eleven million grasps a day and records how each one ended. Join the five-person Zurich lab
        that turns this into policies for what suction cannot lift: cables, film and textiles.

        An idea goes from simulation to our eight test cells in a day, and to a customer's plant in a month.
        Publishing is encouraged, after the robot works.`,
      requirements: `
        - A PhD or equal experience in robot learning
        - Results on real hardware`,
    },
    {
      title: "Embedded AI Engineer",
      daysAgo: 21,
      type: "contract",
      level: "senior",
      workplace: "hybrid",
      location: "Stuttgart, Germany",
      salary: [95, 120],
      salaryPeriod: "hour",
      payNote: "Nine months, 32 to 40 hours a week",
      requiredYearsOfExperience: 6,
      skills: "Edge AI, C++, Quantization, ONNX, Linux",
      levels: { aiInfrastructureLevel: 7, deepLearningLevel: 5, computerVisionLevel: 5 },
      description: `
        We are moving to a new accelerator board and need someone who has done that before.

        **Deliverables:** four models ported to 8-bit with under half a point of accuracy lost; a hardware test rig in
        CI; a handover that leaves two of our engineers able to do the next port alone.`,
    },
    {
      title: "Director of Autonomy",
      daysAgo: 14,
      type: "full-time",
      level: "executive",
      workplace: "onsite",
      location: "Munich, Germany",
      salary: [160_000, 195_000],
      payNote: "Plus virtual shares and a 20% bonus",
      requiredYearsOfExperience: 12,
      skills: "Robotics, AI Strategy, Computer Vision, Motion Planning",
      levels: { computerVisionLevel: 7, aiProductLevel: 7, reinforcementLearningLevel: 6, aiResearchLevel: 6 },
      description: `
        Perception, planning and learning are three good teams with three road maps. We want one. You will lead their
        42 people through four managers, sit on the executive team, and answer for the figure that customers buy:
        clean tonnes per hour.

        You have shipped a physical product at scale before, and engineers who worked for you would do so again.`,
    },
  ],
} satisfies DemoCompany;
