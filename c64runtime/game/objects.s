; Switches, doors and all else that is on or off, and plays its frames to match. The bits that say which are on last
; for the whole game.

.include "engine.inc"

VISITS_PER_FRAME = 3

.zeropage
object: .res 2

.bss
object_count:  .res 1
current:       .res 1 ; the index of `object`
next_visit:    .res 1
visits_left:   .res 1
last_column:   .res 1 ; where the player was when touches were last looked for
last_row:      .res 1
object_worked: .res 1 ; not 0 if pushing up has just worked one
object_low:    .res MAX_LEVEL_OBJECTS
object_high:   .res MAX_LEVEL_OBJECTS
object_frame:  .res MAX_LEVEL_OBJECTS
frame_started: .res MAX_LEVEL_OBJECTS ; frames_queued
last_off:      .res MAX_LEVEL_OBJECTS ; frames_queued, when it was last seen to be off or touched
touched:       .res MAX_LEVEL_OBJECTS

.code

; On entering an area, once its map is there: shows each object as it was left.
; Changes: A, X, Y.
.proc start_objects
    ldy #Area::objects
    jsr find_in_level
    ldx #0
    stx next_visit
    lda (pointer,x)
    sta object_count
    beq done
    dex
    stx last_column
    inx
    offset_word pointer, pointer, 1
list_object:
    lda pointer
    sta object_low,x
    lda pointer + 1
    sta object_high,x
    ldy #Object::size
    jsr add_word_at_pointer
    inx
    cpx object_count
    bne list_object

show:
    dex
    jsr choose_object
    lda #0
    sta touched,x
    lda frames_queued
    sta frame_started,x
    sta last_off,x
    jsr wanted_frame
    sta object_frame,x
    beq :+
    jsr draw_object
:   ldx current
    bne show
done:
    rts
.endproc

; In:  X an object's index.   Out: object, current.   Changes: A.
.proc choose_object
    stx current
    lda object_low,x
    sta object
    lda object_high,x
    sta object + 1
    rts
.endproc

; In:  Y the offset of a state's number in the object.   Out: as find_bit.
.proc find_state
    lda (object),y
    pha
    iny
    lda (object),y
    tay
    pla
    jmp find_bit
.endproc

; Out: A and Z, not zero if the object is on.   Changes: Y.
.proc is_on
    ldy #Object::state
    jsr find_state
    and (state_byte),y
    rts
.endproc

; Out: A and Z, the frame that the object's state calls for.   Changes: Y.
.proc wanted_frame
    jsr is_on
    beq :+
    ldy #Object::last_frame
    lda (object),y
:   rts
.endproc

; Turns the object and its target on or off. State 0, which is no target, belongs to nothing.
; In:  A $ff or 0.   Changes: A, Y.
.proc turn
    value = temp + 2

    sta value
    ldy #Object::target
    jsr set
    ldy #Object::state
set:
    jsr find_state
    sta temp
    lda value
    eor (state_byte),y
    and temp
    eor (state_byte),y
    sta (state_byte),y
    rts
.endproc

; Works the objects that the player touches or pushes up at. It looks only when that can have changed.
; Out: object_worked.   Changes: A, X, Y.
.proc activate_objects
    lda #0
    sta object_worked
    ldx object_count
    beq done
    copy_word probe_x, player_x
    offset_word probe_y, player_y, -PIXEL
    cmp last_row
    bne look
    lda probe_x + 1
    cmp last_column
    bne look
    lda joystick_pressed
    and #JOY_UP
    beq done
look:
    lda probe_x + 1
    sta last_column
    lda probe_y + 1
    sta last_row
next:
    dex
    jsr choose_object
    jsr activate
    txa
    bne next
done:
    rts

activate:
    copy_word pointer, object
    .assert Object::bounds = Link::bounds, error, "covers_probe reads both"
    jsr covers_probe
    ldy #Object::activation
    lda (object),y
    bcc apart
    beq done
    cmp #ACTIVATION_TOUCH
    bne by_hand
    lda touched,x
    bne on
    jsr start_script
    bcc later
    inc touched,x
on:
    lda frames_queued
    sta last_off,x
    lda #$ff
    jmp turn
apart:
    lda #0
    sta touched,x
    rts
by_hand:
    lda joystick_pressed
    and #JOY_UP
    beq done
    sta object_worked
    jsr start_script
    bcc later
    ldy #Object::activation
    lda (object),y
    cmp #ACTIVATION_TOGGLE
    bne on
    jsr is_on
    beq on
    lda #0
    jmp turn
later:
    lda #$ff
    sta last_column
    rts

; Starts its sound too.
; Out: carry clear if the object has a script, and there is no room for that.
start_script:
    ldy #Object::script
    lda (object),y
    beq sound_object
    jsr use_object
    bcs sound_object
    rts
.endproc

; Out: carry set.   Changes: A, Y.
.proc sound_object
    ldy #Object::sound
    lda (object),y
    jsr game + Game::start_sound
    sec
    rts
.endproc

; Visits a few objects in turn.
; Changes: A, X, Y.
.proc play_objects
    lda object_count
    beq done
    cmp #VISITS_PER_FRAME
    bcc :+
    lda #VISITS_PER_FRAME
:   sta visits_left
next:
    ldx next_visit
    bne :+
    ldx object_count
:   dex
    stx next_visit
    jsr choose_object
    jsr reset_if_due
    jsr step_frame
    dec visits_left
    bne next
done:
    rts
.endproc

; Turns off an object that resets, once it has been on and untouched for long enough.
; In:  object, X its index.   Changes: A, Y, temp.
.proc reset_if_due
    ldy #Object::flags
    lda (object),y
    and #OBJECT_RESETS
    beq done
    lda touched,x
    bne keep
    jsr is_on
    beq keep
    lda frames_queued
    sec
    sbc last_off,x
    cmp #OBJECT_RESET_FRAMES
    bcc done
    lda #0
    jsr turn
keep:
    lda frames_queued
    sta last_off,x
done:
    rts
.endproc

; Once a frame has had its time, shows the next one towards the object's state.
.proc step_frame
    lda frames_queued
    sec
    sbc frame_started,x
    ldy #Object::duration
    cmp (object),y
    bcc done
    ldy #Object::flags
    lda (object),y
    and #OBJECT_LOOPS
    bne loop
    jsr wanted_frame
    cmp object_frame,x
    beq rest
    bcs forwards
    dec object_frame,x
    bcc show
loop:
    ldy #Object::last_frame
    lda (object),y
    cmp object_frame,x
    bne forwards
    lda #$ff
    sta object_frame,x
forwards:
    inc object_frame,x
show:
    lda frames_queued
    sta frame_started,x
    jsr draw_object
    jmp want_redraw
rest: ; so that a change of state shows at once
    lda frames_queued
    ldy #Object::duration
    sbc (object),y
    sta frame_started,x
done:
    rts
.endproc

; Copies the object's frame into the map.
; In:  X its index.   Changes: A, X, Y.
.proc draw_object
    row       = temp
    rows_left = temp + 1
    first     = temp + 2 ; the map row's offset of the first column
    width     = temp + 3

    offset_word pointer, object, .sizeof(Object)
    lda object_frame,x
    tax
    beq found
skip_frame:
    ldy #Object::frame_size
    lda (object),y
    clc
    adc pointer
    sta pointer
    iny
    lda (object),y
    adc pointer + 1
    sta pointer + 1
    dex
    bne skip_frame
found:
    .assert Object::top = Object::left + 1 && Object::height = Object::left + 3, error, "read in this order"
    ldy #Object::left
    lda (object),y
    asl
    sta first
    iny
    lda (object),y
    sta row
    iny
    lda (object),y
    sta width
    iny
    lda (object),y
    sta rows_left
next_row:
    ldx row
    lda row_low,x
    sta row_address
    lda row_high,x
    sta row_address + 1
    ldx first
    ldy #0
:   lda (pointer),y
row_address = * + 1
    sta MAP_START,x
stored:
    inx
    inx
    iny
    cpy width
    bne :-
    tya
    clc
    adc pointer
    sta pointer
    bcc :+
    inc pointer + 1
:   inc row
    dec rows_left
    bne next_row
    rts
.endproc

; In:  A a door's object, from 1.   Out: carry set if it is locked.   Changes: A, X, Y.
.proc is_locked
    tax
    dex
    jsr choose_object
    ldy #Object::script
    lda (object),y
    jne try_door
    falls_into is_shut
.endproc

; The same for `object`, whatever its script does.
.proc is_shut
    ldy #Object::flags
    lda (object),y
    and #OBJECT_LOCKED | OBJECT_DEAD_END
    cmp #OBJECT_DEAD_END
    bcs :+
    tay
    beq :+
    jsr is_on
    clc
    bne :+
    sec
:   rts
.endproc

; Plays a door's frames to the end while the player waits, and leaves its state as it was.
; In:  A the door's object, from 1.   Changes: A, X, Y.
.proc open_door
    tax
    dex
    jsr choose_object
    jsr sound_object
    jsr is_on
    beq :+
    lda #$ff
:   sta was_on ; not on the stack: an actor's module can load a resource
    lda #$ff
    jsr turn
    ldy #Object::last_frame
    lda (object),y
    beq open
next_frame:
    jsr await_queue
    jsr step_frame
    jsr show_world
    ldx current
    ldy #Object::last_frame
    lda (object),y
    cmp object_frame,x
    bne next_frame
    lda frames_queued ; the last frame has its time too
    sbc frame_started,x
    ldy #Object::duration
    cmp (object),y
    bcc next_frame
open:
was_on = * + 1
    lda #0
    jmp turn
.endproc
