; The C64's registers.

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

SID_VOLUME = $d418
COLOUR_RAM = $d800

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

NMI_VECTOR = $fffa
IRQ_VECTOR = $fffe
