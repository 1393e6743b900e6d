; GMod2: starts as an ordinary 8 KB cartridge, and reads 8 KB banks. The bit that would switch its ROM off also selects
; the EEPROM, so only the CPU port banks it out.

.include "../medium.inc"

BANK_SIZE = $2000

.macro rom_on
    lda #BANK_ROMS
    sta CPU_PORT
.endmacro

.macro rom_off
    lda #BANK_IO
    sta CPU_PORT
.endmacro

.include "../cartridge.inc"

.segment "HEADER"

; The Kernal jumps through the first vector when it finds the signature, before it sets anything up.
    .addr reset, reset
    .byte $c3, $c2, $cd, "80"

.segment "BOOT"

; It goes on to start_engine.
.proc reset
    sei
    cld
    ldx #$ff
    txs
    lda #$08 ; starts the VIC, which refreshes the RAM
    sta VIC_CONTROL_X
    jsr install
    jmp start_engine
.endproc
