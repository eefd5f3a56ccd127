#include "art/ships/hulls.h"

#include "art/ships/hull_tables.h"

static const HullPart dart[] = {
    PART(A, WING, METAL, 0, {12, -88}, {50, -50}, {50, -36}, {16, -44}),
    PART(ALWAYS, WING, METAL, 0, {18, -42}, {48, 16}, {112, 70}, {112, 110}, {66, 96}, {20, 110}),
    PART(ALWAYS, MARK, PAINT, 0, {18, -42}, {48, 16}, {112, 70}, {112, 81}, {42, 27}, {18, -12}),
    PART(ALWAYS, MARK, LIVERY, 0, {82, 45}, {101, 61}, {101, 106}, {82, 101}),
    PART(ALWAYS, SEAMS, DARK, 0, {52, 84}, {112, 98}, {68, 47}, {68, 87}),
    PART(B, BODY, DARK, 113, {2, 8}, {3, 52}, {7, 58}, {7, 112}, {3, 120}),
    PART(ALWAYS, NOZZLE, DARK, 35, {11, 115}, {14, 143}),
    PART(ALWAYS, BODY, PAINT, 35, {10, 30}, {16, 44}, {17, 108}, {13, 126}),
    PART(ALWAYS, STRIPE, DARK, 36, {7, 34}, {10, 45}),
    PART(ALWAYS, STRIPE, LIVERY, 35, {16, 96}, {16, 106}),
    PART(ALWAYS, BODY, PAINT, 0, {1, -152}, {9, -130}, {20, -74}, {27, -10}, {27, 56}, {18, 110},
         {7, 132}),
    PART(NOT_A, STRIPE, LIVERY, 0, {1, -151}, {9, -130}, {12, -114}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -104}, {14, -104}, {0, -8}, {27, 4}, {0, 62}, {26, 56}),
    PART(ALWAYS, BODY, LIVERY, 0, {4, -6}, {8, 8}, {8, 84}, {2, 122}),
    PART(ALWAYS, BODY, GLASS, 0, {3, -92}, {10, -74}, {14, -42}, {10, -24}, {4, -18}),
    PART(ALWAYS, LAMP, GLASS, 0, {112, 104}),
};

static const HullPart shuttle[] = {
    PART(A, WING, METAL, 0, {40, -30}, {106, 52}, {108, 104}, {40, 96}),
    PART(A, MARK, LIVERY, 0, {93, 36}, {106, 52}, {108, 104}, {94, 102}),
    PART(NOT_A, WING, METAL, 0, {40, -62}, {78, -40}, {78, -20}, {40, -14}),
    PART(NOT_A, MARK, LIVERY, 0, {66, -47}, {78, -40}, {78, -20}, {66, -18}),
    PART(ALWAYS, WING, DARK, 0, {30, 30}, {66, 40}, {66, 92}, {30, 102}),
    PART(ALWAYS, NOZZLE, DARK, 68, {13, 110}, {17, 142}),
    PART(B, NOZZLE, DARK, 0, {15, 110}, {18, 138}),
    PART(ALWAYS, BODY, PAINT, 68, {10, 12}, {18, 22}, {21, 44}, {21, 104}, {16, 124}),
    PART(ALWAYS, STRIPE, DARK, 68, {8, 16}, {13, 27}),
    PART(ALWAYS, STRIPE, LIVERY, 68, {20, 84}, {20, 99}),
    PART(ALWAYS, BODY, PAINT, 0, {9, -146}, {23, -137}, {36, -112}, {45, -68}, {47, 70}, {40, 106},
         {26, 122}),
    PART(ALWAYS, MARK, LIVERY, 0, {32, -58}, {41, -66}, {42, 68}, {33, 80}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -56}, {32, -58}, {0, 88}, {43, 88}, {0, -130}, {26, -130}),
    PART(ALWAYS, BODY, METAL, 0, {15, -42}, {23, -33}, {23, 62}, {15, 74}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -42}, {0, 74}, {0, -4}, {23, -4}, {0, 34}, {23, 34}),
    PART(ALWAYS, STRIPE, DARK, 14, {6, 96}, {6, 112}),
    PART(ALWAYS, BODY, GLASS, 0, {14, -120}, {24, -106}, {30, -80}, {18, -74}),
    PART(ALWAYS, SEAMS, DARK, 0, {8, -120}, {12, -74}),
    PART(ALWAYS, LAMP, GLASS, 0, {86, 62}),
};

static const HullPart hauler[] = {
    PART(ALWAYS, BODY, DARK, 0, {20, -100}, {20, 90}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, -80}, {54, -45}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, -41}, {54, -6}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, -2}, {54, 33}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, 37}, {54, 72}),
    PART(A, CONTAINER, LIVERY, 0, {57, -41}, {78, 14}),
    PART(A, CONTAINER, LIVERY, 0, {57, 17}, {78, 72}),
    PART(ALWAYS, BODY, METAL, 0, {8, -100}, {8, 90}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -43}, {54, -43}, {0, -4}, {54, -4}, {0, 35}, {54, 35}),
    PART(ALWAYS, NOZZLE, DARK, 46, {13, 124}, {16, 150}),
    PART(B, NOZZLE, DARK, 0, {13, 120}, {16, 146}),
    PART(ALWAYS, BODY, PAINT, 0, {24, 77}, {52, 90}, {52, 122}, {24, 130}),
    PART(ALWAYS, BODY, METAL, 46, {10, 80}, {19, 92}, {19, 126}, {15, 135}),
    PART(ALWAYS, STRIPE, LIVERY, 46, {19, 110}, {19, 120}),
    PART(ALWAYS, STRIPE, DARK, 10, {5, 94}, {5, 118}),
    PART(NOT_B, BODY, METAL, 38, {3, -134}, {9, -122}, {9, -94}, {5, -88}),
    PART(ALWAYS, BODY, PAINT, 0, {13, -152}, {28, -138}, {36, -112}, {36, -96}, {22, -85}),
    PART(ALWAYS, STRIPE, LIVERY, 0, {35, -108}, {35, -99}),
    PART(ALWAYS, BODY, GLASS, 0, {11, -142}, {21, -132}, {24, -121}, {12, -123}),
    PART(ALWAYS, LAMP, GLASS, 0, {64, 100}),
};

static const HullPart claw[] = {
    PART(A, WING, DARK, 0, {52, 50}, {88, 48}, {104, 132}),
    PART(ALWAYS, BODY, DARK, 44, {2, -68}, {3, -20}, {7, -14}, {7, 30}),
    PART(ALWAYS, WING, METAL, 0, {18, 6}, {86, -8}, {112, 38}, {70, 84}, {18, 92}),
    PART(ALWAYS, SEAMS, DARK, 0, {54, 0}, {62, 84}, {58, 44}, {90, 30}),
    PART(ALWAYS, WING, PAINT, 0, {62, -148}, {104, -86}, {124, -14}, {116, 44}, {92, 74}, {78, 22},
         {87, -20}, {82, -82}),
    PART(ALWAYS, MARK, LIVERY, 0, {62, -148}, {104, -86}, {113, -54}, {85, -40}, {82, -82}),
    PART(B, MARK, LIVERY, 0, {116, -42}, {119, -31}, {87, -17}, {86, -29}),
    PART(ALWAYS, SEAMS, DARK, 0, {94, -84}, {106, -14}, {106, -14}, {96, 58}),
    PART(ALWAYS, NOZZLE, DARK, 28, {11, 104}, {15, 138}),
    PART(ALWAYS, BODY, METAL, 28, {9, 44}, {17, 60}, {17, 106}, {13, 120}),
    PART(ALWAYS, BODY, PAINT, 0, {2, -92}, {16, -62}, {34, 4}, {30, 44}, {14, 96}, {2, 126}),
    PART(ALWAYS, MARK, LIVERY, 0, {0, 24}, {31, 4}, {30, 22}, {0, 44}),
    PART(NOT_B, BODY, DARK, 0, {2, 50}, {7, 64}, {1, 148}),
    PART(ALWAYS, BODY, GLASS, 0, {2, -62}, {10, -46}, {16, -14}, {3, 2}),
    PART(ALWAYS, LAMP, GLASS, 0, {114, 32}),
};

static const HullPart cruiser[] = {
    PART(A, WING, METAL, 0, {28, -74}, {60, -52}, {60, -20}, {32, -6}),
    PART(A, MARK, LIVERY, 0, {51, -58}, {60, -52}, {60, -20}, {51, -16}),
    PART(ALWAYS, WING, METAL, 0, {36, -4}, {80, 44}, {80, 104}, {36, 118}),
    PART(ALWAYS, NOZZLE, DARK, 76, {7, 110}, {9, 132}),
    PART(ALWAYS, BODY, PAINT, 76, {3, 6}, {11, 34}, {12, 106}, {9, 119}),
    PART(ALWAYS, STRIPE, LIVERY, 76, {11, 42}, {11, 60}),
    PART(ALWAYS, NOZZLE, DARK, 21, {13, 120}, {16, 150}),
    PART(B, BODY, METAL, 14, {2, -156}, {8, -136}, {8, -100}),
    PART(ALWAYS, BODY, METAL, 0, {7, -140}, {26, -110}, {38, -40}, {33, -30}, {36, 0}, {52, 36},
         {52, 108}, {38, 134}),
    PART(NOT_B, BODY, LIVERY, 0, {2, -156}, {13, -134}, {16, -110}),
    PART(ALWAYS, BODY, PAINT, 0, {6, -130}, {18, -106}, {27, -42}, {24, 2}, {39, 42}, {39, 102},
         {27, 124}),
    PART(ALWAYS, MARK, LIVERY, 0, {12, -104}, {18, -106}, {27, -42}, {24, 2}, {18, 2}, {20, -42}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -62}, {34, -62}, {0, -8}, {35, -8}, {20, 54}, {52, 54},
         {20, 88}, {52, 88}),
    PART(ALWAYS, STRIPE, DARK, 14, {7, 106}, {7, 118}),
    PART(ALWAYS, BODY, METAL, 0, {9, 14}, {20, 34}, {20, 88}, {12, 100}),
    PART(ALWAYS, BODY, PAINT, 0, {9, 48}, {13, 56}, {13, 82}, {7, 90}),
    PART(ALWAYS, BODY, GLASS, 0, {7, 24}, {15, 37}, {15, 44}, {6, 40}),
    PART(ALWAYS, TURRET, METAL, 0, {0, -80}, {0, -28}, {54, 72}),
    PART(ALWAYS, LAMP, GLASS, 0, {86, 92}),
};

static const HullPart tug[] = {
    PART(ALWAYS, WING, DARK, 0, {20, -70}, {62, -104}, {70, -138}, {52, -138}, {44, -114},
         {14, -98}),
    PART(ALWAYS, MARK, LIVERY, 0, {66, -122}, {70, -138}, {52, -138}, {47, -122}),
    PART(ALWAYS, WING, DARK, 0, {30, -4}, {70, 4}, {70, 60}, {30, 68}),
    PART(ALWAYS, NOZZLE, DARK, 72, {19, 84}, {24, 124}),
    PART(ALWAYS, BODY, METAL, 72, {16, -34}, {28, -18}, {30, 76}, {22, 98}),
    PART(ALWAYS, STRIPE, LIVERY, 72, {29, 10}, {29, 30}),
    PART(ALWAYS, STRIPE, DARK, 72, {13, -28}, {20, -14}),
    PART(ALWAYS, BODY, PAINT, 0, {24, -104}, {42, -82}, {46, 30}, {34, 72}, {20, 82}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -34}, {44, -34}, {0, 44}, {42, 44}),
    PART(A, CONTAINER, LIVERY, 0, {2, -22}, {28, 34}),
    PART(NOT_A, BODY, DARK, 0, {12, -20}, {24, -8}, {24, 22}, {12, 34}),
    PART(ALWAYS, BODY, GLASS, 0, {18, -90}, {30, -74}, {30, -52}, {20, -48}),
    PART(ALWAYS, LAMP, GLASS, 0, {102, 50}),
};

static const HullPart tanker[] = {
    PART(ALWAYS, BODY, DARK, 0, {14, -110}, {14, 110}),
    PART(ALWAYS, NOZZLE, DARK, 24, {14, 126}, {18, 156}),
    PART(ALWAYS, BODY, PAINT, 36, {8, -96}, {23, -88}, {31, -72}, {31, -26}, {23, -10}, {8, -4}),
    PART(ALWAYS, BODY, PAINT, 36, {8, 0}, {23, 6}, {31, 22}, {31, 68}, {23, 84}, {8, 92}),
    PART(ALWAYS, STRIPE, LIVERY, 36, {31, -58}, {31, -42}),
    PART(ALWAYS, STRIPE, LIVERY, 36, {31, 38}, {31, 54}),
    PART(ALWAYS, BODY, METAL, 0, {7, -110}, {7, 100}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -72}, {66, -72}, {0, -26}, {66, -26}, {0, 22}, {66, 22},
         {0, 68}, {66, 68}),
    PART(ALWAYS, BODY, METAL, 0, {24, 92}, {48, 106}, {48, 130}, {34, 138}),
    PART(ALWAYS, BODY, METAL, 0, {8, -158}, {24, -142}, {28, -112}, {16, -98}),
    PART(ALWAYS, BODY, GLASS, 0, {7, -148}, {17, -137}, {18, -126}, {8, -128}),
    PART(ALWAYS, LAMP, GLASS, 0, {50, 116}),
};

static const HullPart liner[] = {
    PART(ALWAYS, WING, METAL, 0, {36, 40}, {84, 104}, {84, 134}, {34, 114}),
    PART(ALWAYS, MARK, LIVERY, 0, {70, 85}, {84, 104}, {84, 134}, {70, 128}),
    PART(ALWAYS, NOZZLE, DARK, 22, {12, 126}, {15, 158}),
    PART(ALWAYS, BODY, LIVERY, 0, {6, -162}, {28, -140}, {46, -90}, {52, -10}, {50, 90}, {38, 140}),
    PART(ALWAYS, BODY, PAINT, 0, {5, -156}, {23, -134}, {40, -88}, {45, -10}, {43, 88}, {31, 134}),
    PART(ALWAYS, WINDOWS, GLASS, 0, {31, -84}, {36, -10}, {36, -2}, {34, 92}),
    PART(ALWAYS, BODY, PAINT, 0, {8, -112}, {21, -92}, {25, 60}, {16, 104}),
    PART(ALWAYS, WINDOWS, GLASS, 0, {15, -62}, {17, 60}),
    PART(A, BODY, GLASS, 0, {3, -20}, {8, -10}, {8, 30}, {3, 40}),
    PART(ALWAYS, BODY, LIVERY, 0, {3, 62}, {9, 72}, {7, 116}),
    PART(ALWAYS, BODY, GLASS, 0, {6, -106}, {16, -92}, {17, -80}, {6, -84}),
    PART(ALWAYS, LAMP, GLASS, 0, {84, 126}),
};

static const HullPart miner[] = {
    PART(ALWAYS, BODY, DARK, 52, {7, -80}, {7, 0}),
    PART(ALWAYS, BODY, METAL, 52, {1, -152}, {19, -92}, {19, -76}),
    PART(ALWAYS, SEAMS, DARK, 0, {45, -128}, {62, -120}, {39, -110}, {68, -100}, {34, -92},
         {71, -82}),
    PART(ALWAYS, NOZZLE, DARK, 38, {15, 104}, {19, 138}),
    PART(ALWAYS, BODY, PAINT, 0, {40, -56}, {72, -34}, {76, 70}, {58, 114}),
    PART(ALWAYS, MARK, LIVERY, 0, {40, -56}, {72, -34}, {73, -16}, {40, -36}),
    PART(ALWAYS, STRIPE, DARK, 0, {46, -8}, {50, 0}, {50, 68}, {42, 80}),
    PART(ALWAYS, CONTAINER, METAL, 0, {3, -2}, {44, 34}),
    PART(ALWAYS, CONTAINER, METAL, 0, {3, 37}, {44, 73}),
    PART(A, BODY, LIVERY, 82, {5, 0}, {11, 10}, {11, 62}, {5, 72}),
    PART(ALWAYS, BODY, PAINT, 0, {14, -94}, {26, -78}, {28, -30}, {20, -20}),
    PART(ALWAYS, BODY, GLASS, 0, {10, -84}, {19, -72}, {19, -54}, {10, -52}),
    PART(ALWAYS, LAMP, GLASS, 0, {72, 84}),
};

static const HullPart wedge[] = {
    PART(ALWAYS, BODY, DARK, 48, {3, -92}, {3, -30}, {7, -24}, {7, 30}),
    PART(ALWAYS, NOZZLE, DARK, 54, {12, 96}, {14, 128}),
    PART(ALWAYS, NOZZLE, DARK, 0, {16, 100}, {20, 138}),
    PART(ALWAYS, BODY, METAL, 0, {8, -150}, {30, -84}, {102, 78}, {96, 104}, {30, 112}),
    PART(ALWAYS, MARK, LIVERY, 0, {66, -2}, {102, 78}, {98, 96}, {58, 10}),
    PART(ALWAYS, BODY, PAINT, 0, {5, -138}, {20, -80}, {66, 66}, {60, 96}, {20, 104}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -70}, {34, -70}, {0, -14}, {60, -14}, {24, 44}, {86, 44}),
    PART(A, STRIPE, LIVERY, 0, {3, -132}, {7, -76}),
    PART(ALWAYS, BODY, DARK, 0, {10, 6}, {24, 40}, {24, 88}, {14, 98}),
    PART(ALWAYS, BODY, GLASS, 0, {6, 16}, {15, 38}, {14, 50}, {5, 46}),
    PART(ALWAYS, TURRET, METAL, 0, {0, -34}),
    PART(B, TURRET, METAL, 0, {44, 70}),
    PART(ALWAYS, LAMP, GLASS, 0, {100, 90}),
};

static const HullPart crescent[] = {
    PART(ALWAYS, NOZZLE, DARK, 30, {11, 40}, {14, 78}),
    PART(ALWAYS, WING, PAINT, 0, {0, -84}, {52, -70}, {102, -34}, {134, 22}, {140, 92}, {108, 44},
         {66, 30}, {0, 56}),
    PART(ALWAYS, MARK, METAL, 0, {0, -20}, {60, -14}, {108, 14}, {140, 92}, {108, 44}, {66, 30},
         {0, 56}),
    PART(ALWAYS, MARK, LIVERY, 0, {88, -44}, {102, -34}, {118, -6}, {96, 7}, {80, -2}),
    PART(ALWAYS, SEAMS, DARK, 0, {52, -70}, {48, 36}, {126, 8}, {108, 44}),
    PART(A, BODY, DARK, 62, {2, -104}, {3, -66}, {7, -58}, {6, -20}),
    PART(ALWAYS, BODY, METAL, 30, {8, -24}, {15, -8}, {15, 50}, {12, 60}),
    PART(ALWAYS, BODY, PAINT, 0, {3, -112}, {16, -88}, {21, -30}, {13, 56}, {2, 104}),
    PART(ALWAYS, STRIPE, LIVERY, 0, {6, -20}, {2, 88}),
    PART(ALWAYS, BODY, GLASS, 0, {3, -94}, {11, -76}, {12, -46}, {4, -34}),
    PART(ALWAYS, LAMP, GLASS, 0, {137, 66}),
};

static const HullPart needle[] = {
    PART(A, WING, LIVERY, 0, {8, -104}, {34, -78}, {34, -68}, {10, -74}),
    PART(ALWAYS, WING, METAL, 0, {14, 44}, {62, 104}, {66, 146}, {16, 112}),
    PART(ALWAYS, BODY, LIVERY, 63, {1, 66}, {6, 98}, {6, 140}, {2, 154}),
    PART(ALWAYS, NOZZLE, DARK, 0, {18, 120}, {23, 158}),
    PART(ALWAYS, BODY, METAL, 0, {16, 40}, {29, 66}, {29, 120}, {22, 136}),
    PART(ALWAYS, BODY, PAINT, 0, {1, -172}, {7, -130}, {16, -56}, {19, 20}, {17, 100}, {8, 124}),
    PART(ALWAYS, STRIPE, LIVERY, 0, {1, -171}, {7, -130}),
    PART(ALWAYS, STRIPE, LIVERY, 0, {5, 10}, {5, 110}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, 0}, {19, 0}, {0, 84}, {29, 84}),
    PART(ALWAYS, BODY, GLASS, 0, {2, -86}, {9, -62}, {11, -28}, {4, -14}),
    PART(ALWAYS, LAMP, GLASS, 0, {66, 128}),
};

static const HullPart carrier[] = {
    PART(ALWAYS, NOZZLE, DARK, 58, {12, 124}, {15, 152}),
    PART(ALWAYS, NOZZLE, DARK, 20, {10, 116}, {12, 142}),
    PART(ALWAYS, BODY, DARK, 0, {40, -104}, {40, 124}),
    PART(ALWAYS, WINDOWS, GLASS, 0, {22, -98}, {22, 24}),
    PART(ALWAYS, STRIPE, LIVERY, 0, {2, -100}, {2, 20}),
    PART(ALWAYS, BODY, METAL, 58, {10, -154}, {24, -124}, {28, 20}, {32, 40}, {32, 116}, {22, 136}),
    PART(ALWAYS, BODY, PAINT, 58, {6, -142}, {16, -118}, {20, 100}, {12, 122}),
    PART(ALWAYS, STRIPE, LIVERY, 58, {16, -112}, {17, -88}),
    PART(ALWAYS, SEAMS, DARK, 0, {32, -60}, {84, -60}, {32, 0}, {86, 0}, {28, 84}, {90, 84}),
    PART(ALWAYS, BODY, PAINT, 0, {22, 28}, {42, 46}, {42, 100}, {26, 118}),
    PART(ALWAYS, BODY, METAL, 0, {10, 52}, {20, 66}, {20, 98}, {12, 106}),
    PART(ALWAYS, BODY, GLASS, 0, {8, 58}, {16, 68}, {16, 76}, {7, 72}),
    PART(ALWAYS, TURRET, METAL, 0, {58, -28}, {58, 56}),
    PART(ALWAYS, LAMP, GLASS, 0, {90, 104}),
};

static const HullPart yacht[] = {
    PART(ALWAYS, WING, METAL, 0, {26, 0}, {76, 34}, {76, 62}, {26, 56}),
    PART(ALWAYS, NOZZLE, DARK, 78, {8, 96}, {11, 126}),
    PART(ALWAYS, BODY, PAINT, 78, {1, -62}, {9, -24}, {15, 30}, {14, 84}, {9, 112}),
    PART(ALWAYS, STRIPE, LIVERY, 78, {1, -56}, {4, 0}, {4, 100}),
    PART(ALWAYS, BODY, PAINT, 0, {1, -164}, {14, -132}, {31, -72}, {40, -6}, {37, 54}, {22, 108},
         {2, 146}),
    PART(ALWAYS, MARK, LIVERY, 0, {8, -134}, {27, -70}, {36, -6}, {33, 52}, {30, -6}, {22, -68}),
    PART(ALWAYS, BODY, GLASS, 0, {2, -98}, {14, -68}, {21, -14}, {17, 26}, {6, 40}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -50}, {17, -44}, {0, -6}, {21, 0}),
    PART(ALWAYS, BODY, LIVERY, 0, {2, 56}, {6, 76}, {1, 152}),
    PART(ALWAYS, LAMP, GLASS, 0, {93, 44}),
};

static const HullPart saucer[] = {
    PART(A, BODY, DARK, 14, {1, -150}, {3, -90}),
    PART(ALWAYS, NOZZLE, DARK, 36, {12, 100}, {15, 134}),
    PART(ALWAYS, BODY, METAL, 0, {40, 40}, {58, 80}, {54, 114}, {16, 108}),
    PART(ALWAYS, BODY, PAINT, 0, {18, -112}, {52, -100}, {80, -74}, {96, -38}, {98, 2}, {84, 40},
         {56, 70}, {20, 84}),
    PART(ALWAYS, MARK, LIVERY, 0, {80, -74}, {96, -38}, {98, 2}, {84, 40}, {72, 32}, {84, 0},
         {82, -34}, {69, -65}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -14}, {52, -100}, {0, -14}, {82, -34}, {0, -14}, {72, 32},
         {0, -14}, {20, 84}),
    PART(ALWAYS, BODY, METAL, 0, {12, -66}, {36, -52}, {50, -26}, {50, -2}, {36, 24}, {12, 38}),
    PART(ALWAYS, BODY, GLASS, 0, {8, -46}, {23, -37}, {31, -21}, {31, -7}, {23, 9}, {8, 18}),
    PART(ALWAYS, LAMP, GLASS, 0, {98, -16}),
};

static const HullPart junk[] = {
    PART(ALWAYS, WING, DARK, 0, {30, -40}, {58, -126}, {62, -56}, {84, -84}, {78, 0}, {30, 20}),
    PART(ALWAYS, WING, LIVERY, 0, {36, 10}, {116, -8}, {104, 30}, {122, 44}, {98, 66}, {108, 98},
         {36, 84}),
    PART(ALWAYS, SEAMS, DARK, 0, {36, 46}, {116, -8}, {36, 46}, {122, 44}, {36, 46}, {108, 98}),
    PART(ALWAYS, NOZZLE, DARK, 44, {9, 90}, {13, 124}),
    PART(ALWAYS, NOZZLE, DARK, 0, {15, 110}, {21, 148}),
    PART(ALWAYS, BODY, METAL, 44, {8, 24}, {14, 34}, {14, 102}),
    PART(ALWAYS, BODY, PAINT, 0, {4, -140}, {26, -100}, {22, -74}, {38, -62}, {38, 20}, {28, 34},
         {32, 118}),
    PART(ALWAYS, CONTAINER, METAL, 0, {4, -14}, {34, 22}),
    PART(ALWAYS, CONTAINER, DARK, 0, {2, 52}, {26, 100}),
    PART(ALWAYS, MARK, LIVERY, 0, {0, -146}, {26, -100}, {14, -108}, {9, -94}, {0, -110}),
    PART(ALWAYS, BODY, GLASS, 0, {8, -66}, {20, -56}, {20, -42}, {8, -46}),
    PART(B, TURRET, METAL, 0, {0, 38}),
    PART(ALWAYS, LAMP, GLASS, 0, {118, 44}),
};

static const HullLayout plans[] = {
    [HULL_DART] = PLAN(dart),       [HULL_SHUTTLE] = PLAN(shuttle),   [HULL_HAULER] = PLAN(hauler),
    [HULL_CLAW] = PLAN(claw),       [HULL_CRUISER] = PLAN(cruiser),   [HULL_TUG] = PLAN(tug),
    [HULL_TANKER] = PLAN(tanker),   [HULL_LINER] = PLAN(liner),       [HULL_MINER] = PLAN(miner),
    [HULL_WEDGE] = PLAN(wedge),     [HULL_CRESCENT] = PLAN(crescent), [HULL_NEEDLE] = PLAN(needle),
    [HULL_CARRIER] = PLAN(carrier), [HULL_YACHT] = PLAN(yacht),       [HULL_SAUCER] = PLAN(saucer),
    [HULL_JUNK] = PLAN(junk),
};

// Holds are in units of cargo for each unit of radius.
static const double hauler_hold = 2, shuttle_hold = 1;
static const double cruiser_size = 24;
static const double claw_speed = 3.5; // units a step

static HullShape shape_of(const ShipType *type) {
    if (type->shape != HULL_ANY && type->shape != HULL_TRIANGLE) return type->shape;
    if (type->stats.cargo_capacity >= hauler_hold * type->size) return HULL_HAULER;
    if (type->size >= cruiser_size) return HULL_CRUISER;
    if (type->stats.cargo_capacity >= shuttle_hold * type->size) return HULL_SHUTTLE;
    int guns = 0;
    EACH (const Slot, slot, type->slots) guns += slot->type == SLOT_WEAPON;
    return guns > 1 && type->stats.max_velocity >= claw_speed ? HULL_CLAW : HULL_DART;
}

HullLayout hull_plan(const ShipType *type) {
    const HullShape shape = shape_of(type);
    if (shape >= HULL_LANTERN) return regional_hull_plan(shape);
    return plans[shape];
}
