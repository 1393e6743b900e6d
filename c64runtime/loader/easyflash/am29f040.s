; The EAPI driver (eapi.inc) for two Am29F040 chips. It runs wherever it is copied to, so it has no jump or call to
; itself. What it shares is in the cartridge's RAM, which is also where code must be while Ultimax mode hides the C64's.

.include "hardware.inc"
.include "macros.inc"
.include "eapi.inc"

.import __EAPI_LOAD__, __EAPI_RAM_LOAD__, __EAPI_RAM_RUN__, __EAPI_RAM_SIZE__, __EAPI_CALLS_LOAD__, __EAPI_CALLS_SIZE__

MAKER  = $01
DEVICE = $a4
BANKS  = 64

; The chip's commands, and its status while it is busy
IDENTIFY     = $90
PROGRAM      = $a0
ERASE        = $80
ERASE_SECTOR = $30
RESET        = $f0
TIMED_OUT    = $20

; Why EAPI_INIT fails
NO_RAM        = 1
BAD_LOW_CHIP  = 2

CALLS      = 11 ; with eapi_identify
CHIP_PAGES = $e0 ; the bits of a page that choose the chip

base = $4b ; word: borrowed by EAPI_INIT

.assert __EAPI_LOAD__ = EAPI_SLOT + (ULTIMAX << 8), lderror, "the driver must be in its slot"
.assert __EAPI_CALLS_LOAD__ + __EAPI_CALLS_SIZE__ <= __EAPI_LOAD__ + EAPI_SIZE, lderror, "the driver must fit its slot"
.assert __EAPI_RAM_RUN__ = eapi_write, lderror, "the calls' addresses are fixed"

.segment "EAPI"

start:
    .byte $65, $61, $70, $69 ; "eapi"
    .byte "TILEWRIGHT 1.0", 0, 0
    .assert * - start = EAPI_INIT, error, "the name has 16 bytes"

; EAPI_INIT. It finds where it has been copied to, and puts the jumps to its calls in the cartridge's RAM.
.proc init
    php
    sei
    lda #OPCODE_RTS
    sta eapi_write
    eor eapi_write
    beq :+
    lda #NO_RAM
    plp
    sec
    rts

:   lda base
    pha
    lda base + 1
    pha
    jsr eapi_write ; which leaves this place's address below the stack pointer
here = * - 1
    tsx
    lda STACK - 1,x
    sec
    sbc #here - start
    sta base
    lda STACK,x
    sbc #0
    sta base + 1

    ldy #<(__EAPI_RAM_LOAD__ + __EAPI_RAM_SIZE__ - 1)
    ldx #<(__EAPI_RAM_SIZE__ - 1)
    .assert >(__EAPI_RAM_LOAD__ + __EAPI_RAM_SIZE__ - 1) = >start, lderror, "Y must reach it"
:   lda (base),y
    sta eapi_write,x
    dey
    dex
    bpl :-
    ldx #3 * (CALLS - 1)
:   lda eapi_write + 1,x
    clc
    adc base
    sta eapi_write + 1,x
    lda eapi_write + 2,x
    adc base + 1
    sta eapi_write + 2,x
    dex
    dex
    dex
    bpl :-
    pla
    sta base + 1
    pla
    sta base
    jmp eapi_identify
.endproc

.segment "EAPI_RAM"

    jmp write - start
    jmp erase_sector - start
    jmp set_bank - start
    jmp get_bank - start
    jmp set_pointer - start
    jmp set_length - start
    jmp read_next - start
    jmp write_next - start
    jmp set_slot - start
    jmp get_slot - start
eapi_identify:
    jmp identify - start

; Gives `chip` a command.
; In:  A.   Changes: X, Y.
.proc command
    pha
    jsr unlock
    pla
    iny
    iny
    iny
    ldx #$55
    bne poke
.endproc

; Out: Y the chip's third page.   Changes: A, X.
.proc unlock
::chip = * + 1
    lda #LOW_CHIP
    ora #$05
    tay
    ldx #$55
    lda #$aa
    jsr poke
    dey
    dey
    dey
    tax
    lsr
    falls_into poke
.endproc

; In:  A a byte, X and Y its address in Ultimax mode.   Changes: X.
.proc poke
    stx address
    sty address + 1
    ldx #EASYFLASH_ULTIMAX | EASYFLASH_LED
    stx EASYFLASH_CONTROL
address = * + 1
    sta a:0
    ldx #EASYFLASH_16K
    stx EASYFLASH_CONTROL
    rts
.endproc

; Out: A the byte at peek_address.
peek:
peek_address = * + 1
    lda a:0
    rts

; These follow the code, and are not copied.
bank     = *
wanted   = * + 1
kept_a   = * + 2
kept_x   = * + 3
kept_y   = * + 4
order    = * + 5
pointer  = * + 6
length   = * + 8
next_x   = * + 11
next_y   = * + 12
status   = * + 13
.assert * + 14 <= $dffc, lderror, "EAPI has 124 bytes of the cartridge's RAM"

.segment "EAPI_CALLS"

; The end of EAPI_INIT, whose flags are on the stack.
.proc identify
    lda #0
    sta bank
    sta EASYFLASH_BANK
    lda #BAD_LOW_CHIP
    sta kept_a
    lda #LOW_CHIP
next:
    sta chip
    and #<~ULTIMAX
    sta peek_address + 1
    lda #IDENTIFY
    jsr command
    ldx #0
    stx peek_address
    jsr peek
    eor #MAKER
    sta wanted
    inc peek_address
    jsr peek
    eor #DEVICE
    ora wanted
    pha
    lda #RESET
    jsr poke
    pla
    bne unknown
    inc kept_a
    lda #HIGH_CHIP + ULTIMAX
    cmp chip
    bne next
    plp
    lda #DEVICE
    ldx #MAKER
    ldy #BANKS
    clc
    rts
unknown:
    plp
    lda kept_a
    sec
    rts
.endproc

.macro begin_operation
    sta kept_a
    stx kept_x
    sty kept_y
    php
    sei
    tya
    and #<~ULTIMAX
    sta peek_address + 1
    and #CHIP_PAGES
    cmp #HIGH_CHIP
    bcc :+
    ora #ULTIMAX
:   sta chip
.endmacro

; eapi_erase_sector.
.proc erase_sector
    begin_operation
    lda kept_a
    sta EASYFLASH_BANK
    lda #ERASE
    jsr command
    jsr unlock
    ldy chip
    ldx #0
    stx peek_address
    lda #ERASE_SECTOR
    jsr poke
    lda #$ff
    bne await_chip
.endproc

; eapi_write.
.proc write
    begin_operation
    stx peek_address
    lda bank
    sta EASYFLASH_BANK
    lda #PROGRAM
    jsr command
    lda peek_address + 1
    ora chip
    tay
    ldx kept_x
    lda kept_a
    jsr poke
    falls_into await_chip
.endproc

; Ends an operation. A busy chip gives another status with each read.
; In:  A the byte that must then be at peek_address.
.proc await_chip
    sta wanted
poll:
    jsr peek
    tax
    jsr peek
    sta status
    cpx status
    beq ready
    and #TIMED_OUT
    beq poll
    jsr peek ; it may have ended between the two reads
ready:
    cmp wanted
    beq done
    lda #RESET
    jsr poke
    plp
    sec
    bcs leave
done:
    plp
    clc
leave:
    lda bank
    sta EASYFLASH_BANK
    ldx kept_x
    ldy kept_y
    lda kept_a
    rts
.endproc

set_bank:
    sta bank
    sta EASYFLASH_BANK
set_slot: ; there is only one
    rts

get_bank:
    lda bank
    rts

get_slot:
    lda #0
    rts

set_pointer:
    sta order
    stx pointer
    sty pointer + 1
    rts

set_length:
    stx length
    sty length + 1
    sta length + 2
    rts

; eapi_write_next.
.proc write_next
    stx next_x
    sty next_y
    ldx pointer
    ldy pointer + 1
    jsr eapi_write
    bcc advance
    bcs leave_next
.endproc

; eapi_read_next.
.proc read_next
    stx next_x
    sty next_y
    copy_word peek_address, pointer
    lda bank
    sta EASYFLASH_BANK
    jsr peek
    sec
    ldx length
    bne low
    ldx length + 1
    bne middle
    ldx length + 2
    beq leave_next
    dec length + 2
middle:
    dec length + 1
low:
    dec length
    falls_into advance
.endproc

; Moves the pointer on, and ends read_next or write_next.
.proc advance
    pha
    inc pointer
    bne moved
    inc pointer + 1
    lda pointer + 1
    and #<~CHIP_PAGES
    bne moved
    ldx order
    ldy #HIGH_CHIP
    cpx #EAPI_HIGH_CHIP
    beq next_bank
    cpx #EAPI_LOW_CHIP
    beq :+
    cpy pointer + 1
    beq moved
:   ldy #LOW_CHIP
next_bank:
    sty pointer + 1
    inc bank
    lda bank
    sta EASYFLASH_BANK
moved:
    pla
    clc
::leave_next = *
    ldx next_x
    ldy next_y
    ora #0
    rts
.endproc
