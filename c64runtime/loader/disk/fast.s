; Reads from a 1541 that runs our drive code. The C64 clocks every bit, so interrupts, bad lines and sprites may hold it
; up anywhere. The Kernal is never called again, and its memory serves here.

.include "disk.inc"

sum     = $a4
others  = $a5 ; what the port's other bits add to a byte
tries   = $a6
sending = $a7

TRIES = 8 ; for a sector with a bad checksum, before the head is sent to the directory and back

.segment "FAST"

    entry_point next_block, receive_block

; first_block. It reads the directory only if the file is not where it was.
.proc open
    .assert * = first_block, lderror, "The entries have moved"
    jsr from_table
    bcc done
    jsr read_directory
from_table:
    ldx file
    lda first_sectors,x
    ldy first_tracks,x
    sec
    bne request_sector
done:
    rts
.endproc

; Reads a sector as next_block does.
; In:  Y its track, A its number.
.proc request_sector
    pha
    tya
    jsr send_command
    pla
    jsr send_byte
    falls_into receive_block
.endproc

; next_block.
.proc receive_block
    lda #TRIES
    sta tries
again:
    jsr receive_sector
    ldx LOAD_BUFFER
    cpx #NO_SECTOR
    beq done
    lda sum
    beq good
    lda #READ_AGAIN
    jsr send_command
    dec tries
    bne again
    rts ; send_byte has set the carry

good:
    stx has_more
    lda #SECTOR_DATA
    sta load_from
done:
    rts
.endproc

; Fills the table of files from the disk that is now in the drive.
; Out: carry set on failure.   Changes: A, X, Y.
.proc read_directory
    lda #0
    tax
:   sta first_tracks,x
    inx
    bne :-
    lda #READ_DIRECTORY
    jsr send_command
next_sector:
    jsr receive_block
    bcs done
    ldy #0
next_entry:
    check_entry skip
    lda LOAD_BUFFER + Entry::name,y
    jsr digit_value
    bcs skip
    asl
    asl
    asl
    asl
    sta sum
    lda LOAD_BUFFER + Entry::name + 1,y
    jsr digit_value
    bcs skip
    ora sum
    tax
    lda LOAD_BUFFER + Entry::track,y
    sta first_tracks,x
    lda LOAD_BUFFER + Entry::sector,y
    sta first_sectors,x
skip:
    tya
    clc
    adc #.sizeof(Entry)
    tay
    bne next_entry
    lda has_more
    bne next_sector
    clc
done:
    rts
.endproc

; In:  A a character.   Out: carry clear and A its value, if it is a hexadecimal digit.
.proc digit_value
    eor #'0'
    cmp #10
    bcc done
    sbc #('A' ^ '0') - 10
    cmp #16
done:
    rts
.endproc

; Takes the sector that the drive offers into LOAD_BUFFER, at 78 cycles a byte. The drive gets at least 15 cycles to
; answer each edge of ATN; 14 are too few on NTSC.
; Out: sum is 0 if the checksum is right.   Changes: A, X, Y.
.proc receive_sector
    jsr await_drive
    txa
    lsr
    lsr
    eor CIA2_PORT_A
    stx CIA2_PORT_A
    eor #$3f ; the lines are inverted, and idle they gave the top two bits
    sta others
    lda #SECTOR_SUM
    sta sum
    lda #24 ; the drive needs up to 100 cycles to notice
:   sbc #1
    bne :-
    lda CIA2_PORT_A
    sty CIA2_PORT_A
    lsr
    lsr
    php ; 7 cycles
    plp

next:
    eor CIA2_PORT_A
    stx CIA2_PORT_A
    lsr
    lsr
    php
    plp
    eor CIA2_PORT_A
    sty CIA2_PORT_A
    lsr
    lsr
    nop
    nop
    eor others
    eor CIA2_PORT_A
    stx CIA2_PORT_A
place = * + 1
    sta LOAD_BUFFER
    eor a:sum
    sta sum
    lda CIA2_PORT_A
    sty CIA2_PORT_A
    lsr
    lsr
    inc place
    bne next
    rts
.endproc

; Begins a command, once the drive has finished what it was doing.
; In:  A its first byte.   Changes: A, X, Y.
.proc send_command
    pha
    jsr await_drive
    tya
    ora #PORT_DATA
    sta CIA2_PORT_A
:   bit CIA2_PORT_A
    bvs :-
    sty CIA2_PORT_A
    pla
    falls_into send_byte
.endproc

; Sends a byte to the drive's receive_byte. ATN rests for at least 20 cycles at either level.
; In:  A.   Out: carry set.   Changes: A, X, Y.
.proc send_byte
    sec
    ror
    sta sending
    jsr await_drive
next:
    txa
    bcc :+
    ora #PORT_CLOCK
:   sta CIA2_PORT_A
    jsr pause
    lsr sending
    sty CIA2_PORT_A
    jsr pause
    bne next
pause:
    rts
.endproc

; Waits until the drive lets go of CLOCK.
; Out: Y the port's value for an idle bus, X that with ATN. It keeps the carry.   Changes: A.
.proc await_drive
    lda CIA2_PORT_A
    and #PORT_OTHERS
    tay
    ora #PORT_ATN
    tax
    .assert PORT_CLOCK_IN = $40, error, "BIT puts it in V"
:   bit CIA2_PORT_A
    bvc :-
    rts
.endproc
