; Disk: reads files a block at a time, by whichever way the installer chose, and gets over failures.

.include "disk.inc"

blocks_ahead = medium_bytes + 2 ; still to pass on the way back to where a read failed

.code

; See medium.inc.
.proc medium_open
    sta file
    lda #>LOAD_BUFFER
    sta load_from + 1
    lda #0
    sta blocks_read
    jmp first_block
.endproc

; See medium.inc. After a failure it opens the file again, and reads it up to the same block.
.proc medium_fill_buffer
    lda has_more
    beq medium_bypass_buffer
    inc blocks_read
    jsr next_block
    bcc medium_bypass_buffer

again:
    jsr first_block
    bcs again
::blocks_read = * + 1           ; besides the first
    lda #0
    sta blocks_ahead
catch_up:
    lda has_more
    beq again ; a shorter file: the wrong disk
    jsr next_block
    bcs again
    dec blocks_ahead
    bne catch_up
    falls_into medium_bypass_buffer
.endproc

; See medium.inc.
.proc medium_bypass_buffer
    rts
.endproc
