; The EasyFlash's save driver (save.inc). It changes the flash only through EAPI.
;
; The last sector of each chip is a log of 64 entries, and one of the two is in use. A record is written to the next free
; entry. When there is none, the other sector is erased, gets each record's last entry, and only then takes over.

.include "hardware.inc"
.include "layout.inc"
.include "macros.inc"
.include "save.inc"
.include "eapi.inc"

ENTRIES     = 64
ENTRY_PAGES = 4

; An entry ends with these bytes, which are written in their order. The first entry holds no record: it says that its
; sector is complete, and which of the two is the newer.
CLAIMED    = $fd ; 0, before the record is written
NUMBER     = $fe
COMPLETE   = $ff ; 0
GENERATION = $fb ; in the first entry; then its complement, and the mark
MARK       = $fd

eapi = SAVE_END - EAPI_SIZE

place  = $02 ; word: in the flash
offset = $04 ; word: in the record
size   = $06 ; word

.import __CODE_RUN__, __CODE_SIZE__
.assert __CODE_RUN__ + __CODE_SIZE__ <= eapi, lderror, "EAPI's copy follows the driver"
.assert MAX_RECORD_BYTES <= (ENTRY_PAGES - 1) * 256 + CLAIMED, error, "a record fits an entry"

.code

    entry_point save_read, read_record
    entry_point save_write, write_record

mark:       .byte "TW", 0
record:     .res 1
chip:       .res 1 ; the page of the one in use; 0 if neither is
generation: .res 1
target:     .res 1 ; the chip and the entry that are written to
free:       .res 1
source:     .res 1 ; an entry of `chip`
copied:     .res 1
stack:      .res 1

; save_read.
.proc read_record
    jsr begin
    lda record
    jsr find_record
    beq fail
    jsr rewind
:   jsr read_source
    jsr find_in_buffer
    sta (place),y
    jsr advance
    bne :-
    beq succeed
.endproc

; save_write.
.proc write_record
    jsr begin
    lda #0
    sta SID_VOLUME ; or a note would hang until the next interrupt
    jsr find_free
    bcc :+
    jsr change_sector
:   jsr claim
:   jsr find_in_buffer
    lda (place),y
    jsr write_target
    bne :-
    lda record
    jsr complete
    falls_into succeed
.endproc

; These two return to the driver's caller, from any depth.
succeed:
    clc
    bcc leave
fail:
    sec
; Undoes `begin`. It keeps the carry.
.proc leave
    ldx stack
    txs
    lda #BANK_IO
    sta CPU_PORT
    lda #EASYFLASH_OFF
    sta EASYFLASH_CONTROL
    lda #CIA_ALL_IRQS_OFF
    sta CIA2_IRQ
    lda CIA2_IRQ
interrupts = * + 1
    lda #0
    bne :+
    cli
:   rts
.endproc

; Banks the cartridge in, starts EAPI and finds the sector in use. The vectors are then the cartridge's, so there must
; be no interrupt. One NMI that is never acknowledged keeps the RESTORE key from making another.
; In:  as for save_read.
.proc begin
    ONE_SHOT       = %00011001
    TIMER_A_IRQ_ON = $81

    sta record
    stx size
    sty size + 1
    tsx
    inx
    inx
    stx stack
    php
    sei
    pla
    and #INTERRUPTS_OFF
    sta leave::interrupts
    ldx #1
    stx CIA2_TIMER_A
    dex
    stx CIA2_TIMER_A + 1
    lda #TIMER_A_IRQ_ON
    sta CIA2_IRQ
    lda #ONE_SHOT
    sta CIA2_CONTROL_A
    stx EASYFLASH_BANK
    stx chip
    lda #EASYFLASH_16K
    sta EASYFLASH_CONTROL
    lda #BANK_ROMS
    sta CPU_PORT
copy:
  .repeat ::EAPI_SIZE / 256, page
    lda EAPI_SLOT + page * 256,x
    sta eapi + page * 256,x
  .endrepeat
    inx
    bne copy
    jsr eapi + EAPI_INIT
    bcs fail
    lda #LOW_CHIP
    jsr consider_sector
    lda #HIGH_CHIP
    falls_into consider_sector
.endproc

; Puts a sector in use if it is complete, and newer than the one that is.
; In:  A its chip.
.proc consider_sector
    sta target
    ldx #0
    jsr find_ending
    ldy #MARK
:   lda (place),y
    cmp mark - MARK,y
    bne done
    iny
    bne :-
    ldy #GENERATION + 1
    lda (place),y
    eor #$ff
    dey
    cmp (place),y
    bne done
    ldx chip
    beq newer
    sbc generation
    bmi done
newer:
    lda (place),y
    sta generation
    lda target
    sta chip
done:
    rts
.endproc

; Selects the last page of an entry.
; In:  A a chip, X the entry.   Out: place.   Changes: A.
.proc find_ending
    ora #ENTRY_PAGES - 1
    falls_into find_page
.endproc

; In:  A a chip plus a page of an entry, X the entry.   Out: place.   Changes: A.
.proc find_page
    sta place + 1
    txa
    and #7
    asl
    asl
    ora place + 1
    sta place + 1
    lda #0
    sta place
    txa
    lsr
    lsr
    lsr
    ora #FIRST_SAVE_BANK
    jmp eapi_set_bank
.endproc

; In:  A a record.   Out: source, its last complete entry; Z if it has none.   Changes: A, X, Y.
.proc find_record
    sta number
    ldx chip
    beq done
    ldx #ENTRIES - 1
next:
    lda chip
    jsr find_ending
    ldy #NUMBER
    lda (place),y
number = * + 1
    eor #0
    iny
    ora (place),y
    beq done
    dex
    bne next
done:
    stx source
    txa
    rts
.endproc

; Out: target and free, the entry after the last that is claimed; carry set if there is none.   Changes: A, X, Y.
.proc find_free
    ldx #ENTRIES - 1
    lda chip
    sta target
    beq found
    ldy #CLAIMED
:   lda chip
    jsr find_ending
    lda (place),y
    cmp #$ff
    bne found
    dex
    bne :-
found:
    inx
    stx free
    cpx #ENTRIES
    rts
.endproc

; Moves the log to the other sector.
; Out: target, free.
.proc change_sector
    ldy #LOW_CHIP
    cpy chip
    bne :+
    ldy #HIGH_CHIP
:   sty target
    tya
    jsr to_ultimax
    lda #FIRST_SAVE_BANK
    jsr eapi_set_bank
    jsr eapi_erase_sector
    jsr check
    lda #1
    sta free
    lda #RECORDS - 1
    sta copied
next:
    lda copied
    jsr find_record
    beq skip
    jsr claim
:   jsr read_source
    jsr write_target
    bne :-
    lda copied
    jsr complete
skip:
    dec copied
    bpl next

    lda target
    ldx #0
    jsr find_ending
    ldx #GENERATION
    inc generation
    lda generation
    jsr program
    eor #$ff
    jsr program
:   lda mark - MARK,x
    jsr program
    bne :-
    rts
.endproc

; Begins the entry `free`.
.proc claim
    lda target
    ldx free
    jsr find_ending
    lda #0
    ldx #CLAIMED
    jsr program
    falls_into rewind
.endproc

; Out: offset is 0.   Changes: A.
.proc rewind
    lda #0
    sta offset
    sta offset + 1
    rts
.endproc

; Ends the entry `free`.
; In:  A its record.
.proc complete
    pha
    lda target
    ldx free
    jsr find_ending
    inc free
    pla
    ldx #NUMBER
    jsr program
    lda #0
    falls_into program
.endproc

; In:  A a byte, X its offset in the page at `place`.   Out: X and Z, the next offset.   Changes: Y.
.proc program
    pha
    lda place + 1
    jsr to_ultimax
    pla
    jsr eapi_write
    inx
    falls_into check
.endproc

; Gives up if the carry is set.
.proc check
    bcc :+
    jmp fail
:   rts
.endproc

; In:  A a page of either chip.   Out: Y that page in Ultimax mode.   Changes: A.
.proc to_ultimax
    cmp #HIGH_CHIP
    bcc :+
    ora #ULTIMAX
:   tay
    rts
.endproc

; Out: the buffer's byte at `offset` is at Y from `place`.
.proc find_in_buffer
    pha
    lda offset + 1
    ora #>SAVE_BUFFER
    sta place + 1
    ldy offset
    pla
    rts
.endproc

; Out: A the byte at `offset` of the entry `source`.   Changes: X, Y.
.proc read_source
    lda chip
    ora offset + 1
    ldx source
    jsr find_page
    ldy offset
    lda (place),y
    rts
.endproc

; Writes the byte at `offset` of the entry `free`, and goes on to the next.
; In:  A.   Out: Z after the record's last.   Changes: A, X, Y.
.proc write_target
    pha
    lda target
    ora offset + 1
    ldx free
    jsr find_page
    pla
    ldx offset
    jsr program
    falls_into advance
.endproc

; Out: Z after the record's last byte.   Changes: A.
.proc advance
    inc offset
    bne :+
    inc offset + 1
:   lda offset
    cmp size
    bne :+
    lda offset + 1
    cmp size + 1
:   rts
.endproc
