; The C64's registers, and other facts of the machine.

CPU_PORT_DIRECTION = $00
CPU_PORT           = $01
BANK_RAM           = $34 ; RAM everywhere
BANK_IO            = $35 ; RAM and I/O
BANK_KERNAL        = $36
BANK_ROMS          = $37 ; with a cartridge's ROM too

VIC_SPRITE_X           = $d000
VIC_SPRITE_Y           = $d001
VIC_SPRITE_X_HIGH      = $d010
VIC_CONTROL_Y          = $d011
VIC_RASTER             = $d012
VIC_SPRITE_ENABLE      = $d015
VIC_CONTROL_X          = $d016
VIC_SPRITE_EXPAND_Y    = $d017
VIC_MEMORY             = $d018
VIC_IRQ_STATUS         = $d019
VIC_IRQ_ENABLE         = $d01a
VIC_SPRITE_BEHIND      = $d01b
VIC_SPRITE_MULTICOLOUR = $d01c
VIC_SPRITE_EXPAND_X    = $d01d
VIC_BORDER             = $d020
VIC_BACKGROUND         = $d021 ; three
VIC_SPRITE_SHARED      = $d025 ; two
VIC_SPRITE_COLOUR      = $d027

COLOUR_RAM = $d800

SPRITE_WIDTH = 24
SPRITE_LINES = 21
SPRITE_BYTES = 64

BLACK       = 0
WHITE       = 1
GREEN       = 5
YELLOW      = 7
ORANGE      = 8
LIGHT_RED   = 10
DARK_GREY   = 11
GREY        = 12
LIGHT_GREEN = 13
LIGHT_BLUE  = 14
LIGHT_GREY  = 15

SID                 = $d400
SID_FREQUENCY       = SID ; these five are for each voice
SID_PULSE           = SID + 2
SID_CONTROL         = SID + 4
SID_ATTACK_DECAY    = SID + 5
SID_SUSTAIN_RELEASE = SID + 6
SID_CUTOFF          = SID + $16
SID_FILTER          = SID + $17
SID_VOLUME          = SID + $18
SID_POT_X           = SID + $19
SID_OSCILLATOR_3    = SID + $1b

CIA1_PORT_A      = $dc00
CIA1_PORT_B      = $dc01
CIA1_DIRECTION_A = $dc02
CIA1_DIRECTION_B = $dc03
CIA1_TIMER_A     = $dc04
CIA1_IRQ         = $dc0d
CIA1_CONTROL_A   = $dc0e
CIA2_PORT_A      = $dd00
CIA2_DIRECTION_A = $dd02
CIA2_TIMER_A     = $dd04
CIA2_TIMER_B     = $dd06
CIA2_IRQ         = $dd0d
CIA2_CONTROL_A   = $dd0e
CIA2_CONTROL_B   = $dd0f

CIA_ALL_IRQS_OFF = $7f

STACK        = $0100
NMI_VECTOR   = $fffa
RESET_VECTOR = $fffc
IRQ_VECTOR   = $fffe

INTERRUPTS_OFF = $04 ; in the status register

OPCODE_JMP = $4c
OPCODE_RTS = $60
OPCODE_BCC = $90
OPCODE_BCS = $b0
