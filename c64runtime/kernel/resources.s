; Loads resources on demand into the top of the heap, which the level fills from below. To make room it purges the least
; recently used, and closes the gaps. A resource is never purged while it is locked or the stack returns into it.
;
; Whoever calls a routine here must have nothing on the stack but return addresses.

.include "engine.inc"

.bss
; The build gives away what a game's files leave of these four: see exporters/kit/corners.c.
resource_low:  .res LAST_RESOURCE_FILE + 1
resource_high: .res LAST_RESOURCE_FILE + 1 ; 0 if it is not in memory
locked:        .res LAST_RESOURCE_FILE + 1 ; until the next area
resident:      .res LAST_RESOURCE_FILE + 1 ; file numbers, the last used first, and a zero
heap_low:      .res 2                      ; the lowest resource
level_end:     .res 2
lacking:       .res 2
wanted:        .res 1
kept_x:        .res 1
index:         .res 1

.segment "ONCE"

; Once the game's file is loaded. Until begin_game compacts it, the heap ends below the loading picture.
; Changes: A.
.proc init_resources
    copy_word heap_low, #MAP_START
    copy_word size_low, game + Game::sizes_low
    copy_word size_high, game + Game::sizes_high
    rts
.endproc

.code

; In:  Y a file.   Out: block_size; and block_start, if it is a resource in memory.   Changes: A.
find_block:
    lda resource_low,y
    sta block_start
    lda resource_high,y
    sta block_start + 1
size_low := * + 1
    lda a:0,y
    sta block_size
size_high := * + 1
    lda a:0,y
    sta block_size + 1
    rts

; Replaces the level. The actors must be gone.
; In:  A its file.   Changes: A, X, Y.
.proc load_level_file
    sta wanted
    jsr unlock_all
    copy_word level_end, level_start
    jsr make_room
    copy_word load_to, level_start
    lda wanted
    jsr loader_load
    copy_word level_end, load_to
    rts
.endproc

; Loads and locks an area's resources, and unlocks all others. The actors must be gone.
; In:  pointer to their file numbers and a zero, outside any resource.   Changes: A, X, Y.
.proc need_resources
    jsr unlock_all
    copy_word needs, pointer
    ldx #0
lock: ; all first, so that none is purged for another
    jsr read_need
    beq load
    tay
    sta locked,y
    inx
    bne lock
load:
    dex
    bmi done
    jsr read_need
    jsr fetch
    jmp load
read_need:
needs = * + 1
    lda a:0,x
done:
    rts
.endproc

; Changes: A, X, Y.
.proc unlock_all
    ldx #0
    txa
:   ldy resident,x
    sta locked,y
    inx
    cpy #0
    bne :-
    rts
.endproc

; Calls a routine in a resource.
; In:  A its file, Y the routine's offset in the resource, X for the routine.   Out: as the routine's.
.proc call_resource
    sty offset
    jsr use_resource
offset = * + 1
    lda #0
    clc
    adc resource_low,y
    sta routine
    lda resource_high,y
    adc #0
    sta routine + 1
routine = * + 1
    jmp a:0
.endproc

; As use_resource, and keeps it in memory until the player leaves the area.
.proc lock_resource
    tay
    sta locked,y
    falls_into use_resource
.endproc

; Loads a resource unless it is in memory. The screen is off during a load, and any resource may move.
; In:  A its file.   Out: Y that too; resource_low and resource_high have its address.   Changes: A, temp, pointer.
.proc use_resource
    jsr fetch
    jmp start_video
.endproc

; As use_resource, but leaves the video paused after a load.
.proc fetch
    sta wanted
    stx kept_x
    tay
    lda resource_high,y
    bne :+
    jsr load
:   ldx #$ff
    lda wanted
to_front:
    inx
    ldy resident,x
    sta resident,x
    tya
    beq new
    cmp wanted
    bne to_front
    beq done
new:
    sta resident + 1,x
done:
    ldx kept_x
    ldy wanted
    rts
.endproc

; Loads the wanted resource below the others, and relocates it.
; Changes: A, X, Y, temp, pointer.
.proc load
    jsr make_room
    ldy wanted
    jsr find_block
    lda heap_low
    sec
    sbc block_size
    sta heap_low
    sta resource_low,y
    sta load_to
    lda heap_low + 1
    sbc block_size + 1
    sta heap_low + 1
    sta resource_high,y
    sta load_to + 1
    tya
    jsr loader_load
    copy_word block_start, heap_low
    copy_word block_shift, heap_low
    jmp relocate
.endproc

; Pauses the video, and leaves room for the wanted file between the level and the resources.
.proc make_room
    jsr pause_video
    ldy wanted
    jsr find_block
    lda level_end
    clc
    adc block_size
    tax
    lda level_end + 1
    adc block_size + 1
    tay
    txa
    clc ; so this is one less than what is lacking
    sbc heap_low
    sta lacking
    tya
    sbc heap_low + 1
    sta lacking + 1
    bcs :+
    rts

:   jsr flush_cache
    ldx #$ff
:   inx
    lda resident,x
    bne :-
    stx index
older:
    dec index
    jmi out_of_memory
    ldx index
    ldy resident,x
    lda locked,y
    bne older
    jsr find_block
    jsr is_running
    bcs older
    ldx index
    ldy resident,x
    lda #0
    sta resource_high,y
:   lda resident + 1,x
    sta resident,x
    inx
    tay
    bne :-
    lda lacking
    sec
    sbc block_size
    sta lacking
    lda lacking + 1
    sbc block_size + 1
    sta lacking + 1
    bcs older
    falls_into compact
.endproc

; Moves the resources together at the heap's end, from the highest down.
.proc compact
    highest = temp

    lda #0
    sta heap_low
    lda map_page
    sta heap_low + 1
next:
    lda #0
    sta highest
    sta block_start
    sta block_start + 1
    ldx #$ff
look:
    inx
    ldy resident,x
    beq found
    lda resource_low,y
    cmp heap_low
    lda resource_high,y
    sbc heap_low + 1
    bcs look
    lda resource_low,y
    cmp block_start
    lda resource_high,y
    sbc block_start + 1
    bcc look
    sty highest
    jsr find_block
    jmp look
found:
    ldy highest
    beq done
    lda heap_low
    sec
    sbc block_size
    sta heap_low
    sta resource_low,y
    lda heap_low + 1
    sbc block_size + 1
    sta heap_low + 1
    sta resource_high,y
    lda heap_low
    sbc block_start
    sta block_shift
    lda heap_low + 1
    sbc block_start + 1
    sta block_shift + 1
    ora block_shift
    beq next
    jsr move_resource
    jmp next
done:
    rts
.endproc

; A build refuses a game that could come here.
out_of_memory:
    inc VIC_BORDER
    jmp out_of_memory
