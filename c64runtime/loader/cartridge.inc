; Reads files from a cartridge whose banks appear at ROM_START. The including file defines BANK_SIZE and the macros
; rom_on and rom_off, which may change A.
;
; Files lie end to end from bank 1. The exporter puts the directory straight after the boot code, in bank 0.

.import __DIRECTORY_LOAD__

ROM_START     = $8000
BANK_REGISTER = $de00
BANK_MASK     = $3f

; Where each file starts.
.struct Directory
    bank   .res ::MAX_FILES
    page   .res ::MAX_FILES   ; within the bank
    offset .res ::MAX_FILES   ; within the page
.endstruct

.segment "DIRECTORY"

.assert __DIRECTORY_LOAD__ + .sizeof(Directory) <= ROM_START + $2000, lderror, "The directory must fit the first chip"

.code

; See medium.inc.
.proc medium_fill_buffer
    lda #<LOAD_BUFFER
    ldx #>LOAD_BUFFER
    stx load_from + 1
    falls_into read_page
.endproc

; Reads the next 256 bytes, at 11.5 cycles each.
; In:  A, X the address to read to, low and high.   Changes: A, X, Y.
.proc read_page
    sta first_to
    stx first_to + 1
    eor #$80
    sta second_to
    bmi :+
    inx
:   stx second_to + 1
    ldy page
    sty second_from + 1
::bank = * + 1
    lda #0
    sta BANK_REGISTER
    php
    sei ; the ROMs hide the interrupts' vector
    rom_on

    ldx #$7f
copy:
::page = * + 2
    lda ROM_START,x
first_to = * + 1
    sta a:0,x
second_from = * + 1
    lda ROM_START + $80,x
second_to = * + 1
    sta a:0,x
    dex
    bpl copy
    .assert >* = >copy, lderror, "The copy loop must not cross a page"

    rom_off
    plp
    iny
    cpy #>(ROM_START + ::BANK_SIZE)
    bcc same_bank
    ldy #>ROM_START
    lda bank
    adc #0 ; the carry is set
    and #BANK_MASK
    sta bank
same_bank:
    sty page
    rts
.endproc

; See medium.inc.
.proc medium_open
    tax
    lda #0
    sta BANK_REGISTER
    php
    sei
    rom_on
    lda __DIRECTORY_LOAD__ + Directory::bank,x
    sta bank
    lda __DIRECTORY_LOAD__ + Directory::page,x
    ora #>ROM_START
    sta page
    ldy __DIRECTORY_LOAD__ + Directory::offset,x
    rom_off
    plp
    sty load_from
    jsr medium_fill_buffer
    clc
    rts
.endproc

; See medium.inc.
.proc medium_bypass_buffer
    lda load_to
    ldx load_to + 1
    jsr read_page
    inc load_to + 1
    dec last_offset + 1
    bne medium_bypass_buffer
    rts
.endproc
