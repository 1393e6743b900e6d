; EasyFlash: starts in Ultimax mode, from bank 0 of the high chip, and reads 16 KB banks.

.include "../medium.inc"
.include "eapi.inc"

BANK_SIZE = $4000

KEYBOARD_COLUMN_7 = %01111111
LEAVE_KEYS        = %11100000 ; RUN/STOP, Q and Commodore

.macro rom_on
    lda #EASYFLASH_16K | EASYFLASH_LED
    sta EASYFLASH_CONTROL
    lda #BANK_ROMS
    sta CPU_PORT
.endmacro

.macro rom_off
    lda #BANK_IO
    sta CPU_PORT
    lda #EASYFLASH_OFF
    sta EASYFLASH_CONTROL
.endmacro

.include "../cartridge.inc"

.segment "RESET"

; Until the mode changes, the only RAM is $0000-$0fff.
.proc reset
    sei
    cld
    ldx #$ff
    txs
    lda #$08 ; starts the VIC, which refreshes the RAM
    sta VIC_CONTROL_X
wake:
    sta STACK,x ; RAM needs some accesses after power-on before it keeps data
    dex
    bne wake
    jsr install
    jmp start
.endproc

.proc ignore_interrupt
    rti
.endproc

.segment "VECTORS"

    .addr ignore_interrupt, reset, ignore_interrupt

.segment "START"

; Starts the game, or BASIC if one of the keys is held by which EasyFlash's users expect to skip a cartridge.
.proc start
    lda #EASYFLASH_OFF
    sta EASYFLASH_CONTROL
    lda #KEYBOARD_COLUMN_7
    sta CIA1_PORT_A
    ldx #$ff
    stx CIA1_DIRECTION_A
    inx
    stx CIA1_DIRECTION_B
    lda CIA1_PORT_B
    stx CIA1_DIRECTION_A
    and #LEAVE_KEYS
    cmp #LEAVE_KEYS
    bne leave
    jmp start_engine
leave:
    jmp (RESET_VECTOR)
.endproc
