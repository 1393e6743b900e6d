; The disk's save driver (save.inc). On a 1541 that runs our code it writes a record's four sectors in place, and so
; never the directory. Through the Kernal it scratches the file and writes it anew.

.include "disk.inc"
.include "save.inc"

.import __DRIVE_WRITE_LOAD__, __DRIVE_WRITE_SIZE__

BLOCK_BYTES = $100 - SECTOR_DATA
BLOCKS      = 4
FILE_BYTES  = BLOCKS * BLOCK_BYTES
HEAD_BYTES  = 2 ; the load address
CHANNEL     = 3
ATTEMPTS    = 3

LONGEST_STATUS = 48
RETURN         = 13

.assert FILE_BYTES - HEAD_BYTES >= MAX_RECORD_BYTES, error, "A record must fit its file"

.segment "SAVE"

    .assert __DRIVE_WRITE_LOAD__ + __DRIVE_WRITE_SIZE__ <= image, lderror, "The driver runs into the image"
    entry_point save_read, read_record
    entry_point save_write, write_record

scratch_command: .byte "S"
file_name:       .byte "0:S"
digit:           .byte "0"
SCRATCH_SIZE = * - scratch_command
             .byte ",P,W"
FILE_NAME_SIZE = * - file_name

tracks:   .res RECORDS, 0 ; where each record begins; 0 if that is not known
sectors:  .res RECORDS
record:   .byte 0
attempts: .byte 0
blocks:   .byte 0
offset:   .byte 0

image = SAVE_END - $410 ; of the file, with room to copy it by whole pages

; save_read.
.proc read_record
    jsr begin
again:
    jsr read_image
    bcc found
    ldx record
    lda #0
    sta tracks,x
    dec attempts
    bne again
    rts

found:
    ldx #0
:   .repeat 4, page
        lda image + HEAD_BYTES + page * $100,x
        sta SAVE_BUFFER + page * $100,x
    .endrepeat
    inx
    bne :-
    rts
.endproc

; save_write.
.proc write_record
    jsr begin
again:
    jsr make_image
    bit loader_is_gentle
    bmi fast
    jsr write_file
    jmp written
fast:
    jsr write_sectors
written:
    bcc done
    dec attempts
    bne again
done:
    rts
.endproc

; In:  A the record.   Changes: A.
.proc begin
    sta record
    ora #'0'
    sta digit
    lda #ATTEMPTS
    sta attempts
    rts
.endproc

; The load address is also the length that loader_load would look for.
; Changes: A, X.
.proc make_image
    lda #<(FILE_BYTES - HEAD_BYTES)
    sta image
    lda #>(FILE_BYTES - HEAD_BYTES)
    sta image + 1
    ldx #0
:   .repeat 4, page
        lda SAVE_BUFFER + page * $100,x
        sta image + HEAD_BYTES + page * $100,x
    .endrepeat
    inx
    bne :-
    rts
.endproc

; Out: carry set on failure.   Changes: A, X, Y.
.proc read_image
    jsr open_record
    bcs done
next:
    ldy load_from
:   lda LOAD_BUFFER,y
    ldx #0
    sta (load_to,x)
    jsr step
    iny
    bne :-
    dec blocks
    clc
    beq done
    sec
    lda has_more
    beq done
    jsr next_block
    bcc next
done:
    rts
.endproc

; Reads the record's first block, and rewinds.
; Out: carry set on failure.   Changes: A, X, Y.
.proc open_record
    jsr rewind
    bit loader_is_gentle
    bmi fast
    lda #'S'
    sta name
    lda digit
    sta name + 1
    jmp open_name

fast:
    jsr recall_record
    bcc known
    jsr find_record
    bcs done
known:
    jmp request_sector
done:
    rts
.endproc

; Looks for the record's file in the directory, and notes the other records that it passes.
; Out: carry set on failure; otherwise Y and A its first track and sector.   Changes: X.
.proc find_record
    ldx record
    lda #0
    sta tracks,x
    ldy #DIRECTORY_TRACK
    lda #1
    jsr request_sector
    bcc search
    jsr read_directory ; the disk may have been changed, which the loader must learn
    sec
    rts

search:
    ldy #0
next_entry:
    check_entry skip
    lda LOAD_BUFFER + Entry::name,y
    cmp #'S'
    bne skip
    lda LOAD_BUFFER + Entry::name + 1,y
    eor #'0'
    cmp #RECORDS
    bcs skip
    tax
    lda LOAD_BUFFER + Entry::track,y
    sta tracks,x
    lda LOAD_BUFFER + Entry::sector,y
    sta sectors,x
skip:
    tya
    clc
    adc #.sizeof(Entry)
    tay
    bne next_entry
    jsr recall_record
    bcc done
    lda has_more
    beq done
    jsr next_block
    bcc search
done:
    rts
.endproc

; As find_record, from its notes alone. That saves two seeks, and will do for reading, which the caller checks.
.proc recall_record
    ldx record
    ldy tracks,x
    lda #0
    cmp tracks,x
    lda sectors,x
    rts
.endproc

; Writes the image over the record's sectors, each of which is read before, for its link, and after.
; Out: carry set on failure.   Changes: A, X, Y.
.proc write_sectors
    jsr rewind
    jsr find_record
    bcs done
    jsr request_sector
next:
    bcc intact
    jsr take_torn_sector
    bcs done
intact:
    jsr send_sector
    jsr next_block
    bcs done
    ldy #SECTOR_DATA
    ldx #0
:   lda (load_to,x)
    cmp LOAD_BUFFER,y
    bne failed
    jsr step
    iny
    bne :-
    dec blocks
    clc
    beq done
    lda has_more
    beq failed
    jsr next_block
    jmp next
failed:
    sec
done:
    rts
.endproc

; A write that was cut short leaves a sector with a wrong checksum, but with its link, so the next can mend it. Call
; this when a read has failed; after a wrong checksum the drive then offers that sector once more.
; Out: carry set if it has no link to go by.   Changes: A, X, Y.
.proc take_torn_sector
    jsr check_link
    bcs done
    jsr receive_sector
check_link:
    lda LOAD_BUFFER
    cmp #LAST_TRACK + 1
done:
    rts
.endproc

; Has the drive write the block at load_to over the sector that it sent last.
; Changes: A, X, Y.
.proc send_sector
    lda #RUN_OVERLAY
    jsr send_command
    ldy #0
code:
    sty offset
    lda __DRIVE_WRITE_LOAD__,y
    jsr send_byte
    ldy offset
    iny
    bne code

    ldy #0
data:
    sty offset
    lda (load_to),y
    jsr send_byte
    ldy offset
    iny
    cpy #BLOCK_BYTES
    bne data
    rts
.endproc

; Replaces the record's file through the Kernal. Saving with "@" would need spare blocks, and is not safe on a 1541.
; Out: carry set on failure.   Changes: A, X, Y.
.proc write_file
    jsr enter_kernal
    jsr close_file
    lda #USE_CHANNEL | COMMAND_CHANNEL
    ldx #0
    ldy #SCRATCH_SIZE
    jsr send_text
    lda #OPEN_CHANNEL | CHANNEL
    ldx #file_name - scratch_command
    ldy #file_name - scratch_command + FILE_NAME_SIZE
    jsr send_text
    jsr take_status
    bcs close

    jsr rewind
    lda #USE_CHANNEL | CHANNEL
    jsr listen_to
next:
    ldx #0
    lda (load_to,x)
    send_serial
    jsr step
    lda load_to
    cmp #<(image + FILE_BYTES)
    lda load_to + 1
    sbc #>(image + FILE_BYTES)
    bcc next
    jsr UNLSN
    jsr take_status

close:
    php
    lda #CLOSE_CHANNEL | CHANNEL
    jsr listen_to
    jsr UNLSN
    plp
    bcs done
    jsr take_status
done:
    jmp leave_kernal
.endproc

; read_status, and then the rest of the message, so that the next begins at its start.
.proc take_status
    jsr read_status
    php
    jsr talk_to_commands
    lda #LONGEST_STATUS
    sta offset
next:
    jsr ACPTR
    cmp #RETURN
    beq done
    dec offset
    bne next
done:
    jsr UNTLK
    plp
    rts
.endproc

; In:  A a secondary address, X and Y where the text begins and ends, from scratch_command.   Changes: A, X, Y.
.proc send_text
    stx offset
    sty end
    jsr listen_to
next:
    ldx offset
    lda scratch_command,x
    send_serial
    inc offset
    lda offset
end = * + 1
    cmp #0
    bne next
    jmp UNLSN
.endproc

; Points load_to at the image, of which all blocks are still to come.
; Changes: A.
.proc rewind
    copy_word load_to, #image
    lda #BLOCKS
    sta blocks
    rts
.endproc

; Moves load_to on by a byte.
.proc step
    inc load_to
    bne :+
    inc load_to + 1
:   rts
.endproc
