; Commands, the status and the one open file.

.include "rom.inc"

RETURN       = 13
NAME_PADDING = $a0
ENTRY_SIZE   = 32
ENTRY_TYPE   = 2
ENTRY_START  = 3
ENTRY_NAME   = 5

.zeropage
address:     .res 2
reply_place: .res 1
reply_last:  .res 1
file_place:  .res 1 ; in `sector`; 0 when that is used up
file_open:   .res 1
entry:       .res 1

.code

.proc start_dos
        jsr start_head
        lda #0
        sta file_open
        .assert * = report_success, error, "start_dos runs on into report_success"
.endproc

.proc report_success
        lda #$00
        .assert * = report, error, "report_success runs on into report"
.endproc

; In:  A the status, in BCD.
.proc report
        pha
        lsr
        lsr
        lsr
        lsr
        ora #'0'
        sta reply
        pla
        and #$0f
        ora #'0'
        sta reply + 1
        lda #RETURN
        sta reply + 2
        lda #2
        sta reply_last
        lda #0
        sta reply_place
        rts
.endproc

; Takes `text` as a command, or as the name of a file to open.
.proc take_text
        jsr report_success
        lda channel
        cmp #COMMAND_CHANNEL
        bne open_file
        lda text + 3
        sta address
        lda text + 4
        sta address + 1
        lda text
        cmp #'M'
        bne unknown
        ldy #0
        lda text + 2
        cmp #'R'
        beq read
        cmp #'W'
        beq write
        cmp #'E'
        bne unknown
        jmp (address)

read:   lda (address),y
        sta reply,y
        sty reply_last
        iny
        cpy text + 5
        bne read
        rts

write:  lda text + 6,y
        sta (address),y
        iny
        cpy text + 5
        bne write
        rts

unknown:
        lda #$31
        bne report
.endproc

.proc open_file
        ldx text_size
        lda #NAME_PADDING
        sta text,x
        lda #DIRECTORY_TRACK
        ldx #1
next_sector:
        jsr fetch
        bcs done
        lda #0
next_entry:
        sta entry
        tax
        lda sector + ENTRY_TYPE,x
        bpl skip
        ldy #0
compare:
        lda text,y
        cmp #'*'
        beq found
        cmp sector + ENTRY_NAME,x
        bne skip
        inx
        iny
        cmp #NAME_PADDING
        bne compare
found:  ldy entry
        lda sector + ENTRY_START,y
        ldx sector + ENTRY_START + 1,y
        jmp fetch

skip:   lda entry
        clc
        adc #ENTRY_SIZE
        bne next_entry
        ldx sector + 1
        lda sector
        bne next_sector
        sta file_open
        lda #$62
        jmp report
done:   rts
.endproc

; Makes a sector the open file's present one.
; In:  A its track, X its number.   Out: carry set on failure.
.proc fetch
        jsr read_sector
        lda #2
        sta file_place
        sta file_open
        bcc done
        lda #0
        sta file_open
        lda #$23
        jsr report
        sec
done:   rts
.endproc

; Out: carry set if the channel has nothing to send. Otherwise A its next byte, and Z if that is the last.
.proc peek_byte
        lda channel
        cmp #COMMAND_CHANNEL
        bne from_file
        ldx reply_place
        lda reply,x
        cpx reply_last
        clc
        rts

from_file:
        sec
        lda file_open
        beq done
        ldx file_place
        bne in_sector
        ldx sector + 1
        lda sector
        beq done
        jsr fetch
        bcc from_file
        rts
in_sector:
        lda sector,x
        ldy sector
        bne :+
        cpx sector + 1
:       clc
done:   rts
.endproc

; Moves past the byte that peek_byte gave.
.proc drop_byte
        jsr peek_byte
        php
        lda channel
        cmp #COMMAND_CHANNEL
        bne in_file
        inc reply_place
        plp
        bne done
        jmp report_success

in_file:
        inc file_place
        plp
        bne done
        lda #0
        sta file_open
done:   rts
.endproc
