; Keeps checkpoints on the medium. A slot has two records. A save replaces the one that is not its newest whole one, so
; that whatever becomes of the write, the save before is still there.

.include "engine.inc"
.include "checkpoint.inc"

header = SAVE_BUFFER
saved  = header + .sizeof(SaveHeader)
name   = saved + .sizeof(Checkpoint)
state  = name + PANEL_WIDTH

SIGNATURE = $c7
SLOT_TAG  = $5c ; with the slot's number in its lowest bits
CRC_32    = $edb88320

.segment "SLOTS"

    entry_point SAVE_CODE + SLOT_LIST, list_slots
    entry_point SAVE_CODE + SLOT_LOAD, load_slot
    entry_point SAVE_CODE + SLOT_STORE, store_slot

record:   .res 1 ; the one in hand
holds:    .res 1 ; a SLOT_ value, for the slot that find_newest examined
newest:   .res 1 ; and its record
sequence: .res 1
crc:      .res 4

; Out: crc, of the buffer after its checksum.   Changes: A, X, Y, pointer.
.proc sum_record
    lda #$ff
  .repeat 4, i
    sta crc + i
  .endrepeat
    copy_word pointer, #header
    ldy #.sizeof(SaveHeader::checksum)
next:
    lda (pointer),y
    eor crc
    ldx #8
shift:
    lsr crc + 3
    ror crc + 2
    ror crc + 1
    ror
    bcc :+
    eor #<CRC_32
    pha
  .repeat 3, i
    lda crc + 1 + i
    eor #<(CRC_32 >> (8 + 8 * i))
    sta crc + 1 + i
  .endrepeat
    pla
:   dex
    bne shift
    sta crc
    iny
    bne :+
    inc pointer + 1
:   cpy game + Game::record_size
    bne next
    lda pointer + 1
    eor #>header
    cmp game + Game::record_size + 1
    bne next
    rts
.endproc

; Out: A, X and Y as the driver wants them.
.proc name_record
    lda record
    ldx game + Game::record_size
    ldy game + Game::record_size + 1
    rts
.endproc

; Out: A the tag of the record's slot.
.proc find_tag
    lda record
    lsr
    ora #SLOT_TAG
    rts
.endproc

; Reads `record` into the buffer, and checks it.
; Out: A a SLOT_ value; Z if that is SLOT_GAME.   Changes: X, Y.
.proc read_record
    jsr name_record
    jsr save_read
    bcs empty
    lda header + SaveHeader::signature
    cmp #SIGNATURE
    bne empty
    jsr find_tag
    cmp header + SaveHeader::slot
    bne empty
    ldx #.sizeof(SaveHeader::layout) - 1
:   lda header + SaveHeader::layout,x
    cmp game + Game::layout,x
    bne other
    dex
    bpl :-
    jsr sum_record
    ldx #.sizeof(SaveHeader::checksum) - 1
:   lda crc,x
    eor #$ff
    cmp header + SaveHeader::checksum,x
    bne empty
    dex
    bpl :-
    lda #SLOT_GAME
    bne done
other:
    lda #SLOT_OTHER_VERSION
    bne done
empty:
    lda #SLOT_EMPTY
done:
    cmp #SLOT_GAME
    rts
.endproc

; In:  A a slot.   Out: holds; newest and sequence, of which the first is odd if it holds no game.   Changes: A, X, Y.
.proc find_newest
    asl
    sta record
    ora #1
    sta newest
    lda #SLOT_EMPTY
    sta holds
    jsr consider
    inc record
consider:
    jsr read_record
    beq whole
    ldx holds
    .assert SLOT_EMPTY = 0, error, "tested as zero"
    bne done
    sta holds
    rts
whole:
    cmp holds
    sta holds
    bne newer
    lda header + SaveHeader::sequence ; it wraps round
    sec
    sbc sequence
    bmi done
newer:
    lda header + SaveHeader::sequence
    sta sequence
    lda record
    sta newest
done:
    rts
.endproc

; In:  A a slot.   Out: A a SLOT_ value; Z and its newest record in the buffer, if that is SLOT_GAME.   Changes: X, Y.
.proc read_newest
    jsr find_newest
    lda holds
    cmp #SLOT_GAME
    bne done
    ldx newest
    cpx record
    beq done
    stx record
    jmp read_record
done:
    rts
.endproc

; Fills SLOT_TABLE.
.proc list_slots
    ldx game + Game::save_slots
    dex
next:
    stx slot
    txa
    jsr read_newest
slot = * + 1
    ldx #0
    ldy places,x
    sta SLOT_TABLE + Slot::holds,y
    ldx #0
:   lda name,x
    sta SLOT_TABLE + Slot::area_name,y
    iny
    inx
    cpx #PANEL_WIDTH
    bne :-
    ldx slot
    dex
    bpl next
    rts

places:
  .repeat ::MAX_SAVE_SLOTS, i
    .byte i * .sizeof(Slot)
  .endrepeat
.endproc

; Makes the game in save_slot the checkpoint.
; Out: carry set if it holds none.
.proc load_slot
    lda save_slot
    jsr read_newest
    sec
    bne done
    ldx #.sizeof(Checkpoint) - 1
:   lda saved,x
    sta checkpoint,x
    dex
    bpl :-
    lda saved + Checkpoint::place + Place::level
    clc
    adc game + Game::first_level
    sta checkpoint + Checkpoint::place + Place::level
    ldx #.sizeof(Place) - 1
:   lda checkpoint + Checkpoint::place,x
    sta game + Game::start,x
    dex
    bpl :-
    copy_word pointer, #state
    lda game + Game::kept_state
    ldy game + Game::kept_state + 1
    jsr copy_state
    clc
done:
    rts
.endproc

; Puts the checkpoint, which is in this area, into the buffer. Its level counts from the first, as files are numbered
; differently from build to build.
.proc fill_record
    ldx #.sizeof(Checkpoint) - 1
:   lda checkpoint,x
    sta saved,x
    dex
    bpl :-
    lda checkpoint + Checkpoint::place + Place::level
    sec
    sbc game + Game::first_level
    sta saved + Checkpoint::place + Place::level
    ldx #PANEL_WIDTH - 1
:   lda area + Area::name,x
    sta name,x
    dex
    bpl :-
    copy_word pointer, game + Game::kept_state
    lda #<state
    ldy #>state
    jsr copy_state
    lda #0
    sta (temp),y ; which makes the size even
    rts
.endproc

; Fills the buffer's SaveHeader in.
; In:  record, sequence.   Changes: A, X, Y, pointer.
.proc seal_record
    lda #SIGNATURE
    sta header + SaveHeader::signature
    jsr find_tag
    sta header + SaveHeader::slot
    lda sequence
    sta header + SaveHeader::sequence
    ldx #.sizeof(SaveHeader::layout) - 1
:   lda game + Game::layout,x
    sta header + SaveHeader::layout,x
    dex
    bpl :-
    jsr sum_record
    ldx #.sizeof(SaveHeader::checksum) - 1
:   lda crc,x
    eor #$ff
    sta header + SaveHeader::checksum,x
    dex
    bpl :-
    rts
.endproc

; Writes the checkpoint to save_slot, and reads it back.
; Out: carry set if that failed.
.proc store_slot
    lda save_slot
    jsr find_newest
    lda newest
    eor #1
    sta record
    inc sequence
    jsr fill_record
    jsr seal_record
    jsr name_record
    jsr save_write
    bcs failed
    jsr read_record
    bne failed
    lda header + SaveHeader::sequence
    cmp sequence
    bne failed
    clc
    rts
failed:
    sec
    rts
.endproc
