<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="28" tileheight="32" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="land.png" width="90" height="68"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="forest">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="opaque" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="water">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="3" type="wall"/>
 <tile id="4" type="road">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
